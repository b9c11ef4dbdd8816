import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./tools.mjs";

const packagesOf = (file) =>
  existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), "utf8")).packages : {};

/** Installs the dependencies, unless npm's record of node_modules has all that the lock file asks for. */
export function install() {
  const installed = packagesOf("node_modules/.package-lock.json");
  const complete = Object.entries(packagesOf("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || (installed[path] ? installed[path].version === version : optional),
  );
  if (complete) return;
  console.error("Installing the dependencies...");
  // Unlike `npm ci`, this keeps what is already there.
  run("npm", ["install", "--no-save", "--no-global", "--include=dev", "--ignore-scripts"], {
    shell: process.platform === "win32",
  });
}
