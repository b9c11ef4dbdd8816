// Everything in scripts/ runs before anything is installed, so dependencies are imported only when needed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const root = join(import.meta.dirname, "../..");

/** The files at or below each path that exists, without tests and generated code, relative to the root. */
export function sources(...paths) {
  return paths
    .filter((path) => existsSync(join(root, path)) && !/\.test\.tsx?$|(^|[\\/])generated$/.test(path))
    .flatMap((path) =>
      statSync(join(root, path)).isDirectory()
        ? sources(...readdirSync(join(root, path)).map((name) => join(path, name)))
        : path,
    );
}

/** Goes by content, since a checkout or a copy changes files' times. */
export function fingerprint(...paths) {
  const hash = createHash("sha1");
  for (const file of sources(...paths)) hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex").slice(0, 16);
}

/** Runs `make` unless the folder `output` was made from these very `inputs`. */
export async function whenStale(output, inputs, make) {
  const stamp = join(root, output, ".built-from");
  const wanted = fingerprint(...inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  await make();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}

/** Standard output is kept for a command's result, so a tool's goes to standard error, or only if it fails. */
export function run(command, args, { env, quiet = false, shell = false } = {}) {
  const { status, output, error } = spawnSync(command, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: quiet ? "pipe" : ["ignore", 2, 2],
    shell,
  });
  if (status === 0) return;
  console.error(
    `${error?.message ?? output.join("")}\nThis step of the build failed: ${[command, ...args].join(" ")}`,
  );
  process.exit(1);
}
