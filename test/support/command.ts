import { Command } from "commander";
import { onTestFinished, vi } from "vitest";
import { addRemoteCommands } from "../../lib/cli/commands/remote";
import { Refusal } from "../../lib/dock/refusal";
import { serveDock } from "./served";
import { temporaryFolder } from "./server";

/** Runs one of the commands that talk to a dock, in this process. A file's path is given apart from the line. */
export async function run(line, ...more) {
  const [out, err] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockReturnValue(true),
  );
  const program = new Command().exitOverride();
  addRemoteCommands(program);
  const text = (spy) => spy.mock.calls.map(([chunk]) => chunk).join("");
  try {
    await program.parseAsync([...line.split(" "), ...more], { from: "user" });
    const json = line.includes("--json") ? JSON.parse(text(out)) : undefined;
    return { code: process.exitCode ?? 0, out: text(out), err: text(err), json };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: 1, out: text(out), err: text(err) + error.message };
  } finally {
    process.exitCode = undefined;
    [out, err].forEach((spy) => spy.mockRestore());
  }
}

/** A served dock that the commands use as its developer, from an empty working folder. */
export async function dockForCommands() {
  const served = await serveDock();
  const [before, here] = [process.cwd(), temporaryFolder()];
  vi.stubEnv("DOCK_CONFIG", `${here}/config`);
  vi.stubEnv("DOCK_URL", served.origin);
  vi.stubEnv("DOCK_TOKEN", await served.tokenOf(served.developer));
  process.chdir(here);
  onTestFinished(() => (process.chdir(before), void vi.unstubAllEnvs()));
  return served;
}
