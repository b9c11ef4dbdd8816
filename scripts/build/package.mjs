import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildCommand, bundle } from "./command.mjs";
import { buildPortal } from "./portal.mjs";
import { root, run } from "./tools.mjs";

const entriesBelow = (folder) => readdirSync(folder, { recursive: true, withFileTypes: true });

function rewrite(folder, suffix, change) {
  for (const { parentPath, name } of entriesBelow(folder).filter(
    (entry) => entry.isFile() && entry.name.endsWith(suffix),
  )) {
    const path = join(parentPath, name);
    writeFileSync(path, change(readFileSync(path, "utf8")));
  }
}

/** Next loads some packages through links named NAME-HASH, which a tarball cannot hold. Their own names do as well. */
function unlinkPortal() {
  const links = entriesBelow(join(root, ".next")).filter((entry) => entry.isSymbolicLink());
  const names = links.map(({ name }) => basename(name)).filter((name) => /-[0-9a-f]{16}$/.test(name));
  rewrite(join(root, ".next/server"), ".js", (code) =>
    names.reduce((text, name) => text.replaceAll(name, name.slice(0, -17)), code),
  );
}

async function buildLibrary(folder) {
  const entries = {
    index: "lib/dock/index.ts",
    node: "lib/node/index.ts",
    "graph.worker": "lib/node/graph.worker.ts",
  };
  // The method imports nothing of Node's, so that it runs in a browser too.
  await bundle(folder, entries, {
    platform: "browser",
    conditions: ["worker"],
    banner: {},
    external: ["node:*", "onnxruntime-web", "zod"],
  });
  run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.library.json"]);
  // Node's own rules for finding a module need the extension.
  rewrite(folder, ".d.ts", (types) => types.replace(/(from |import\()"(\.\.?\/[^"]+)"/g, '$1"$2.js"'));
}

/** Builds all that the tarball holds, so that an installed copy needs no source, no build tool and no writing. */
export async function buildPackage() {
  const release = join(root, "dist/release");
  const library = join(root, "dist/library");
  for (const folder of [release, library]) rmSync(folder, { recursive: true, force: true });
  cpSync(await buildCommand(), release, { recursive: true });
  await buildPortal();
  unlinkPortal();
  await buildLibrary(library);
}
