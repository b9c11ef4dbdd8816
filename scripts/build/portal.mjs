import config from "../../next.config.mjs";
import { COMMAND_INPUTS } from "./command.mjs";
import { generate } from "./generate.mjs";
import { run, whenStale } from "./tools.mjs";

const INPUTS = [
  ...COMMAND_INPUTS,
  "app",
  "components",
  "next.config.mjs",
  "postcss.config.mjs",
  "tsconfig.json",
];

export async function buildPortal() {
  await generate();
  await whenStale(config.distDir, INPUTS, () => {
    console.error("Building the portal...");
    run(process.execPath, ["node_modules/next/dist/bin/next", "build"], {
      env: { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: "production" },
    });
  });
}
