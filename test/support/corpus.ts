import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "d3-array";
import { seededRandom } from "../../lib/dock/random";
import { trainModel } from "../../lib/dock/train/train";

const PARTS = 3;

/** Writes a corpus of three parts that lie apart. Each model knows one part, and from the fourth on they are copies. */
export function writeTinyCorpus(folder, uploads = 10) {
  const random = seededRandom(1);
  for (const name of ["parts", "models"]) mkdirSync(join(folder, name), { recursive: true });
  for (const part of range(PARTS)) {
    for (const split of ["train", "holdout", "test"]) {
      const x = Float64Array.from(range(150), () => 2 * part + random());
      const y = x.map(() => random());
      const cells = { x, y, target: x.map((value, row) => 10 * value + y[row]) };
      const lines = range(x.length).map((row) => Object.values(cells).map((values) => values[row]));
      writeFileSync(join(folder, "parts", `${part}.${split}.csv`), [Object.keys(cells), ...lines].join("\n"));
      if (split !== "train") continue;
      const columns = Object.entries(cells).map(([name, values]) => ({
        name,
        type: "number",
        values,
        labels: [],
      }));
      const { bytes } = trainModel(
        { rows: x.length, columns },
        { target: "target", task: "regression", rounds: 30 },
      );
      writeFileSync(join(folder, "models", `${part}.txt`), bytes);
    }
  }
  const manifest = {
    scenario: "steps",
    task: "regression",
    target: "target",
    features: ["x", "y"],
    partCount: PARTS,
    uploads: range(uploads).map((id) => ({ id, model: `models/${id % PARTS}.txt`, parts: [id % PARTS] })),
    users: range(PARTS).map((id) => ({ id, parts: [id] })),
  };
  writeFileSync(join(folder, "corpus.json"), JSON.stringify(manifest));
  return folder;
}
