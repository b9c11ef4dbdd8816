// Compiles each assembly/NAME.ts into generated/wasm/NAME.ts. The bytes are inlined, so that the same
// module loads synchronously in Node, in a bundle and in a Web Worker. Subfolders hold shared code.
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import asc from "assemblyscript/asc";

const root = join(import.meta.dirname, "..");
const output = join(root, "generated", "wasm");
// Growing a memory detaches its buffer, after which V8 checks every typed array in the thread at each access, at
// up to 1.6 times the cost. So each starts with 32 MB, which takes no real memory until it is written.
const memory = ["--initialMemory", "512"];
const flags = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort=", ...memory];

async function compile(entry) {
  let binary;
  const { error } = await asc.main(
    [`assembly/${entry}`, "--baseDir", root, "--outFile", "out.wasm", ...flags],
    {
      stderr: process.stderr,
      writeFile: (_name, contents) => void (binary = contents),
    },
  );
  if (error) throw error;
  return binary;
}

const wrap = (entry, binary) => `// Built from assembly/${entry} by scripts/build-wasm.mjs.
const base64 = "${Buffer.from(binary).toString("base64")}";

/** A new instance, with a memory of its own. */
export function instantiate(): WebAssembly.Exports {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
}
`;

await mkdir(output, { recursive: true });
for (const entry of await readdir(join(root, "assembly"))) {
  if (entry.endsWith(".ts")) await writeFile(join(output, entry), wrap(entry, await compile(entry)));
}
