// `node scripts/build.mjs TARGET` installs and builds whatever that target lacks.
import { relative } from "node:path";
import { buildCommand } from "./build/command.mjs";
import { generate } from "./build/generate.mjs";
import { buildPackage } from "./build/package.mjs";
import { buildPortal } from "./build/portal.mjs";
import { root } from "./build/tools.mjs";

// npm runs `prepare` before it packs or installs us, and also after an install in the checkout, which needs no package.
const { npm_command: command, INIT_CWD: from = root } = process.env;
const installingHere = ["install", "ci"].includes(command) && !relative(root, from).startsWith("..");

const steps = {
  generated: [generate],
  portal: [buildCommand, buildPortal],
  package: installingHere ? [] : [buildPackage],
};
for (const step of steps[process.argv[2]]) await step();
