import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, defineConfig } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found =
    process.env.CHROMIUM_PATH ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path));
  if (found) return found;
  console.error(
    "The browser tests need Chromium. Run `npx playwright install chromium` or `apt-get install chromium`, " +
      "or set CHROMIUM_PATH to a copy that you have.",
  );
  process.exit(1);
}

// A dock logs each decision, which would bury the results.
process.env.DOCK_LOG_LEVEL ??= "warn";

export default defineConfig({
  testDir: "e2e",
  // Each test has a dock of its own, so any number can run at once.
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-quic", "--disable-background-networking"],
    },
  },
});
