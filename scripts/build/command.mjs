import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { generate } from "./generate.mjs";
import { fingerprint, root, sources } from "./tools.mjs";

export const COMMAND_INPUTS = ["lib", "assembly", "prisma/schema", "scripts", "package-lock.json"];
const KEEP_MS = 24 * 60 * 60 * 1000;

/**
 * Bundles the `dock` command and each `*.worker.ts` in lib, and gives their folder. That is named
 * after the source, so it is never stale and a later build never alters one that is running.
 */
export async function buildCommand() {
  const dist = join(root, "dist");
  const folder = join(dist, fingerprint(...COMMAND_INPUTS));
  if (existsSync(folder)) return folder;

  await generate();
  mkdirSync(dist, { recursive: true });
  for (const old of readdirSync(dist).map((name) => join(dist, name))) {
    if (statSync(old, { throwIfNoEntry: false })?.mtimeMs < Date.now() - KEEP_MS)
      rmSync(old, { recursive: true, force: true });
  }
  const draft = mkdtempSync(`${folder}-`);
  try {
    await bundle(draft, ["lib/cli/main.ts", ...sources("lib").filter((file) => file.endsWith(".worker.ts"))]);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true });
    // Another process may have built the same source meanwhile.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

export async function bundle(outdir, entryPoints, options = {}) {
  const { build, stop } = await import("esbuild");
  await build({
    absWorkingDir: root,
    entryPoints,
    entryNames: "[name]",
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    logLevel: "silent",
    // These load native code or find files of their own.
    external: [
      "next",
      "piscina",
      "onnxruntime-web",
      "@prisma/*",
      "@libsql/*",
      "libsql",
      "@aws-sdk/*",
      "graphile-worker",
      "pg",
      "pino",
    ],
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
    },
    ...options,
  });
  await stop();
}
