import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { acceptInvitation } from "../lib/server/accounts/accept-invitation";
import { storeInvitation } from "../lib/server/accounts/invitation";
import { signIn } from "../lib/server/accounts/sign-in";
import { openDock } from "../lib/server/dock";
import { packageRoot } from "../lib/server/paths";
import { readSettings } from "../lib/server/settings";
import { fill } from "./pages-fill";

const ADMIN = { name: "Admin", email: "admin@example.org", password: "a password for the bench" };

export interface Portal {
  origin: string;
  /** The admin's. */
  cookie: string;
  pid: number;
  learnwares: number;
  tasks: number[];
}

async function prepare(folder: string, count: number): Promise<Omit<Portal, "origin" | "pid">> {
  const { buildCommand } = await import(pathToFileURL(join(packageRoot, "scripts/build/command.mjs")).href);
  const dock = await openDock(
    readSettings({ DOCK_DATA: folder }),
    join(await buildCommand(), "engine.worker.js"),
  );
  const { db } = dock;
  try {
    if ((await db.user.count()) === 0) {
      const { path } = await storeInvitation(db, { role: "admin", note: "", setup: false });
      const user = await acceptInvitation(dock, { ...ADMIN, token: path.split("/").at(-1)! });
      await fill({ dock, user }, count);
    }
    const tasks = await db.task.findMany({ select: { id: true }, orderBy: { id: "asc" } });
    const cookie = (await signIn(dock, ADMIN)).map((line) => line.split(";")[0]).join("; ");
    return { cookie, learnwares: await db.learnware.count(), tasks: tasks.map(({ id }) => id) };
  } finally {
    await dock.close();
  }
}

/** Serves the production build on `folder` while `measure` runs. An empty folder is first filled with `count` learnwares. */
export async function withPortal(
  folder: string,
  count: number,
  measure: (portal: Portal) => Promise<void>,
): Promise<void> {
  const prepared = await prepare(folder, count);
  const command = [join(packageRoot, "scripts/dock.mjs"), "serve", "--port", "0", "--data", folder];
  const env = { ...process.env, DOCK_LOG_LEVEL: "warn" };
  const server = spawn(process.execPath, command, { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  try {
    for await (const line of createInterface(server.stdout)) {
      const origin = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
      if (origin) return await measure({ ...prepared, origin, pid: server.pid! });
    }
    throw new Error("The dock stopped before it printed its address.");
  } finally {
    server.kill();
    await exited;
  }
}
