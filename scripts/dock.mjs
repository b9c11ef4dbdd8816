#!/usr/bin/env node
// The `dock` command. In a checkout it first builds whatever is missing or stale.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// `npm run` moves to the package's folder, but paths on the command line are meant from the user's.
if (process.env.npm_lifecycle_event === "dock") process.chdir(process.env.INIT_CWD ?? ".");

// npm passes a signal on to its shell, which ends without passing it on to us.
if (process.env.npm_lifecycle_event) {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, "SIGTERM"), 100).unref();
}

async function build() {
  const folder = await (await import("./build/command.mjs")).buildCommand();
  const [command, ...options] = process.argv.slice(2);
  if (command === "serve" && !options.some((option) => ["--dev", "--help", "-h"].includes(option))) {
    await (await import("./build/portal.mjs")).buildPortal();
  }
  return folder;
}

const isCheckout = existsSync(join(import.meta.dirname, "build"));
const folder = isCheckout ? await build() : join(import.meta.dirname, "../dist/release");
await import(pathToFileURL(join(folder, "main.js")).href);
