// npm run build && npx tsx bench/pages.ts FOLDER [LEARNWARES=10000] [REQUESTS=40] [PART OF A PATH]
// Fills one space in FOLDER, unless it is filled already, and times the server's whole response to each page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { quantile } from "d3-array";
import { acceptInvitation } from "../lib/server/accounts/accept-invitation";
import { storeInvitation } from "../lib/server/accounts/invitation";
import { signIn } from "../lib/server/accounts/sign-in";
import { type Dock, openDock } from "../lib/server/dock";
import { packageRoot } from "../lib/server/paths";
import { readSettings } from "../lib/server/settings";
import { fill } from "./pages-fill";
import { pathsOf } from "./pages-paths";

const [folder, learnwares = "10000", requests = "40", only = ""] = process.argv.slice(2);
const ADMIN = { name: "Admin", email: "admin@example.org", password: "a password for the bench" };

async function prepare(dock: Dock): Promise<string> {
  if ((await dock.db.user.count()) === 0) {
    const { path } = await storeInvitation(dock.db, { role: "admin", note: "", setup: false });
    const user = await acceptInvitation(dock, { ...ADMIN, token: path.split("/").at(-1)! });
    await fill({ dock, user }, Number(learnwares));
  }
  return (await signIn(dock, ADMIN)).map((line) => line.split(";")[0]).join("; ");
}

const { buildCommand } = await import(pathToFileURL(join(packageRoot, "scripts/build/command.mjs")).href);
const dock = await openDock(
  readSettings({ DOCK_DATA: folder }),
  join(await buildCommand(), "engine.worker.js"),
);
const cookie = await prepare(dock);
const pages = (await pathsOf(dock.db, Number(requests))).filter(({ label }) => label.includes(only));
await dock.close();
if (Number(requests) === 0) process.exit();

const command = [join(packageRoot, "scripts/dock.mjs"), "serve", "--port", "0", "--data", folder];
const server = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
try {
  const [greeting] = await once(createInterface(server.stdout), "line");
  const origin = /http:\/\/[\d.]+:\d+/.exec(greeting)![0];
  async function time(path: string): Promise<{ ms: number; bytes: number }> {
    const start = performance.now();
    const response = await fetch(origin + path, { headers: { cookie }, redirect: "manual" });
    const body = await response.text();
    // A page that fails after it has begun to stream still has the status 200.
    if (!response.ok || body.includes("data-dgst="))
      throw new Error(`${path} failed, with status ${response.status}.`);
    return { ms: performance.now() - start, bytes: body.length };
  }
  console.log(
    "| Page | First, ms | Median, ms | 95th percentile, ms | kB |\n| --- | --: | --: | --: | --: |",
  );
  for (const { label, paths } of pages) {
    const first = await time(paths[0]);
    const times: number[] = [];
    for (const path of paths) times.push((await time(path)).ms);
    const figures = [first.ms, quantile(times, 0.5)!, quantile(times, 0.95)!, first.bytes / 1000];
    console.log(`| \`${label}\` | ${figures.map(Math.round).join(" | ")} |`);
  }
} finally {
  server.kill();
}
