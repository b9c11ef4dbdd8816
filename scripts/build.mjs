// `node scripts/build.mjs TARGET` installs and builds whatever that target lacks.
import { buildCommand } from "./build/command.mjs";
import { generate } from "./build/generate.mjs";
import { buildPortal } from "./build/portal.mjs";

const steps = { generated: [generate], portal: [buildCommand, buildPortal] };
for (const step of steps[process.argv[2]]) await step();
