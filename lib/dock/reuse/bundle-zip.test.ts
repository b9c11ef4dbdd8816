import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { modelOf, orchard, tableOf } from "../../../test/support/orchards";
import { buildSpec } from "../spec/build";
import { blendBundle, routeBundle } from "./bundle";
import { readBundle, writeBundle } from "./bundle-zip";
import { MANIFEST_NAME } from "./manifest";
import { literal } from "./python/literal";
import { modelSnippet } from "./python/script";

const samples = [orchard(60, 1), orchard(60, 2)];
const models = [modelOf("../../Évora v1.txt", samples[0]), modelOf('"""\nimport os', samples[1])];
const columns = [{ name: "rain", type: "number", role: "feature" }];
const members = models.map((model, at) => ({
  model,
  weight: at + 1,
  spec: buildSpec(tableOf(samples[at]), { columns }),
}));
const blend = blendBundle(members);
const adapter = { kind: "adapter", models, adapter: { weights: [2, -1], intercepts: [0.5], classes: null } };

async function edited(change) {
  const files = unzipSync(await writeBundle(blend));
  const manifest = { ...JSON.parse(strFromU8(files[MANIFEST_NAME])), ...change };
  return zipSync({ ...files, [MANIFEST_NAME]: strToU8(JSON.stringify(manifest)) });
}

describe("a bundle's zip", () => {
  it.each([blend, routeBundle(members, columns), adapter])("gives back a $kind as it was", async (bundle) => {
    expect(readBundle(await writeBundle(bundle))).toEqual(bundle);
  });

  it("holds the files unchanged, under harmless names", async () => {
    const files = unzipSync(await writeBundle(blend));
    expect(Object.keys(files)).toEqual([
      MANIFEST_NAME,
      "predict.py",
      "models/1-Evora-v1.txt",
      "models/2-import-os.txt",
    ]);
    expect(files["models/1-Evora-v1.txt"]).toEqual(models[0].bytes);
  });

  it("is read after it was unpacked and zipped again in a folder", async () => {
    expect(readBundle(zipSync({ mine: unzipSync(await writeBundle(blend)) }))).toEqual(blend);
  });

  it("is told from a model file and from another zip", () => {
    expect(readBundle(models[0].bytes)).toBeNull();
    expect(readBundle(zipSync({ MLmodel: strToU8("flavors: {}") }))).toBeNull();
  });

  it.each([
    [{ version: 2 }, /version 2, and this dock reads version 1/],
    [{ weights: [1] }, /one weight/],
    [{ weights: [1, -1] }, /manifest.weights.1/],
    [
      { weights: [1], models: [{ name: "a", file: "gone", signature: models[0].signature }] },
      /"gone" is missing/,
    ],
  ])("refuses the manifest %j", async (change, message) => {
    const zip = await edited(change);
    expect(() => readBundle(zip)).toThrow(message);
  });
});

describe("a Python snippet", () => {
  it("writes text so that it cannot leave its string", () => {
    expect(literal(['a"\\\n\u202e京😀', null, true, 1e-7])).toBe(
      String.raw`["a\"\\\U0000000a\U0000202e京😀", None, True, 1e-7]`,
    );
  });

  it("imports only the model's own library, and names its file and columns", async () => {
    const snippet = await modelSnippet(models[1], 'a".txt');
    expect(snippet.match(/^import .*/gm)).toEqual(
      ["re", "unicodedata", "lightgbm", "numpy as np", "pandas as pd"].map((name) => `import ${name}`),
    );
    expect(snippet).toContain(String.raw`"file": "a\".txt"`);
    expect(snippet).toContain('"columns": ["rain", "sun hours", "soil"]');
  });
});
