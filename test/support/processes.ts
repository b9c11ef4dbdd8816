import { type ChildProcess, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

export interface Process {
  child: ChildProcess;
  lines: string[];
  exited: Promise<unknown[]>;
  /** The first match in what it prints, from line `from` on. */
  printed(pattern: RegExp, from?: number): Promise<string>;
  stop(signal?: NodeJS.Signals): Promise<unknown[]>;
}

export const onlyVariables = (env: object): NodeJS.ProcessEnv =>
  ({ PATH: process.env.PATH, ...env }) as unknown as NodeJS.ProcessEnv;

/** Runs a script in a process of its own, which sees no settings but those in `env`. */
export function startProcess(script: string, args: string[], env = {}): Process {
  const child = spawn(process.execPath, [script, ...args], {
    env: onlyVariables(env),
    stdio: ["ignore", "pipe", "pipe"],
  });
  running.add(child);
  const exited = once(child, "close").finally(() => running.delete(child));
  const [lines, output] = [[] as string[], new EventEmitter()];
  void exited.then(() => output.emit("line"));
  for (const stream of [child.stdout, child.stderr])
    createInterface(stream).on("line", (line) => output.emit("line", lines.push(line)));

  return {
    child,
    lines,
    exited,
    async printed(pattern, from = 0) {
      for (let at = from; ; at++) {
        while (at === lines.length) {
          if (!running.has(child))
            throw new Error(`It ended before it printed ${pattern}:\n${lines.slice(-20).join("\n")}`);
          await once(output, "line");
        }
        const match = pattern.exec(lines[at]);
        if (match) return match[0];
      }
    },
    stop(signal = "SIGTERM") {
      child.kill(signal);
      child.kill("SIGCONT");
      return exited;
    },
  };
}

export const ORIGIN = /(?<=is at )http:[^,]+/;
export const SETUP_LINK = /http:\S+\/join\/\S+/;
export const DECIDED = /"msg":"Decided"/;
