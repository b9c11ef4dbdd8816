import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { install } from "./install.mjs";
import { forPostgres, readSchema } from "./schema.mjs";
import { root, run, whenStale } from "./tools.mjs";

const ONNX_FILES = ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"];
const CLIENT_INPUTS = ["prisma/schema", "package-lock.json"];

function generateClient(schema) {
  run(process.execPath, ["node_modules/prisma/build/index.js", "generate", "--schema", schema], {
    // Generating needs no schema engine, but Prisma downloads one unless this names a file.
    env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
    quiet: true,
  });
}

/** Makes all that the source imports or serves but git does not hold. */
export async function generate() {
  install();
  await whenStale("lib/server/generated", CLIENT_INPUTS, () => generateClient("prisma/schema"));
  await whenStale("generated/postgres", CLIENT_INPUTS, () => {
    const schema = "generated/postgres.prisma";
    mkdirSync(join(root, "generated"), { recursive: true });
    writeFileSync(
      join(root, schema),
      forPostgres(readSchema()).replace("../../lib/server/generated", "postgres"),
    );
    generateClient(schema);
  });
  await whenStale("generated/wasm", ["assembly", "scripts/build-wasm.mjs", "package-lock.json"], () =>
    run(process.execPath, ["scripts/build-wasm.mjs"], { quiet: true }),
  );
  await whenStale("public/generated/onnx", ["package-lock.json"], () => {
    for (const name of ONNX_FILES) {
      cpSync(
        join(root, "node_modules/onnxruntime-web/dist", name),
        join(root, "public/generated/onnx", name),
      );
    }
  });
}
