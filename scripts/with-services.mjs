// `tsx scripts/with-services.mjs COMMAND...` runs a command beside a new PostgreSQL and S3 server on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startServices } from "../test/support/services.ts";

const [command, ...args] = process.argv.slice(2);
const { access, stop } = await startServices();
try {
  const child = spawn(command, args, {
    stdio: "inherit",
    env: { ...process.env, DOCK_TEST_SERVICES: JSON.stringify(access) },
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
  process.exitCode = (await once(child, "exit"))[0] ?? 1;
} finally {
  await stop();
}
