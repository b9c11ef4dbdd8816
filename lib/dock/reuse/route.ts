import { maxIndex } from "d3-array";
import type { Predictor } from "../model/predictor";
import type { SpaceColumn } from "../space/layout";
import { densitiesAtRows, embedSpec } from "../spec/distance";
import type { Kernel } from "../spec/kernel";
import type { Spec } from "../spec/spec";
import { takeRows } from "../table/rows";
import { jointSignature, type Member, normalised, outputsOver } from "./members";

export interface RoutedMember extends Member {
  readonly spec: Spec;
}

/** Sends each row x to the model with the largest wᵢ μᵢ(x): a kernel classifier on the specs' points. */
export function routePredictors(
  members: readonly RoutedMember[],
  columns: readonly SpaceColumn[],
  kernel: Kernel,
): Predictor {
  // Heaviest first, so that it gets the rows that are far from every point.
  const counted = normalised(members).sort((a, b) => b.weight - a.weight);
  const { inputs, classes } = jointSignature(counted.map(({ predictor }) => predictor.signature));
  const features = columns.filter(({ role }) => role === "feature").map(({ name }) => name);
  const embeddings = counted.map(({ spec }) => embedSpec(spec, columns, kernel));
  const width = classes?.length ?? 1;
  return {
    signature: { inputs: [...new Set([...inputs, ...features])], classes },
    async predict(table) {
      const densities = densitiesAtRows(table, embeddings, columns, kernel);
      const shares = counted.map((): number[] => []);
      for (let row = 0; row < table.rows; row++) {
        shares[maxIndex(counted, ({ weight }, member) => weight * densities[member][row])].push(row);
      }
      const outputs = new Float64Array(table.rows * width);
      for (const [member, rows] of shares.entries()) {
        if (rows.length === 0) continue;
        const part = await outputsOver(counted[member].predictor, takeRows(table, rows), classes);
        rows.forEach((row, at) => outputs.set(part.subarray(at * width, (at + 1) * width), row * width));
      }
      return outputs;
    },
  };
}
