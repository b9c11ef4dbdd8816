import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "./paths";
import { readSettings, VARIABLES } from "./settings";

test("with nothing set, a dock is embedded, on loopback, and serves no metrics", () => {
  expect(readSettings({ DOCK_HOST: "", DOCK_PORT: "" })).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    privateWebhooks: false,
    metricsToken: undefined,
    services: undefined,
  });
});

test("every fault is named at once, and no value is shown", () => {
  const env = {
    DOCK_PORT: "http",
    DOCK_PUBLIC_URL: "dock.example.org",
    DATABASE_URL: "mysql://dock:hunter2@db/dock",
  };
  expect(() => readSettings(env)).toThrow(
    [
      "DOCK_PORT must be a whole number from 0 to 65535.",
      "DOCK_PUBLIC_URL must be an address that begins with http:// or https://.",
      "DATABASE_URL must begin with postgresql://.",
      "DATABASE_URL is set, so DOCK_S3_BUCKET must be too.",
    ].join("\n"),
  );
  expect(() => readSettings({ DOCK_PUBLIC_URL: "https://example.org/dock" })).toThrow("must have no path");
});

test("the docs list exactly the settings that there are", () => {
  const page = readFileSync(join(packageRoot, "docs/settings.md"), "utf8");
  expect(page.match(/(?<=^\| `)[A-Z0-9_]+/gm).sort()).toEqual(Object.keys(VARIABLES).sort());
});
