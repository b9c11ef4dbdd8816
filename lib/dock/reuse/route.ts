import { bindModel } from "../model/bind";
import { likeliestClasses } from "../model/predictions";
import type { Predictor } from "../model/predictor";
import { readModel } from "../model/read";
import type { SpaceColumn } from "../space/layout";
import { alignSpec, specTable } from "../spec/points";
import type { Spec } from "../spec/spec";
import { takeRows } from "../table/rows";
import { fitTrees, type TrainedModel } from "../train/train";
import { jointSignature, type Member, normalised, outputsOver } from "./members";

/** About this many points are drawn from the mixture of specs. */
const DRAWS = 1500;

/** `rkme-instance`: a classifier on points drawn from the specs sends each row to one model. */
export async function routePredictors(
  members: readonly (Member & { spec: Spec })[],
  columns: readonly SpaceColumn[],
): Promise<Predictor> {
  const counted = normalised(members);
  if (counted.length === 1) return counted[0].predictor;
  const { bytes, signature } = trainRouter(counted, columns);
  return routedBy(
    bindModel(await readModel(bytes), signature),
    counted.map(({ predictor }) => predictor),
  );
}

/** A classifier whose class i is the i-th spec. The weights add up to 1. */
export function trainRouter(
  mixture: readonly { spec: Spec; weight: number }[],
  columns: readonly SpaceColumn[],
): TrainedModel {
  const features = columns.filter(({ role }) => role === "feature");
  const specs = mixture.map(({ spec }) => alignSpec(spec, features));
  const draws = specs.flatMap(({ points, weights }, member) =>
    points.flatMap((point, at) => {
      const length = Math.round(DRAWS * mixture[member].weight * weights[at]);
      return Array.from({ length }, () => ({ point, member }));
    }),
  );
  const table = specTable({ ...specs[0], points: draws.map(({ point }) => point) });
  const target = {
    values: Float64Array.from(draws, ({ member }) => member),
    classes: [...specs.keys()].map(String),
  };
  // Held-out draws would be copies of fitted ones, so early stopping has nothing to go on.
  return fitTrees(table.columns, target, { rounds: 30, leaves: 8 });
}

/** Each row goes to the model whose position is the router's likeliest class. */
export function routedBy(router: Predictor, predictors: readonly Predictor[]): Predictor {
  const { inputs, classes } = jointSignature(predictors.map(({ signature }) => signature));
  const width = classes?.length ?? 1;
  return {
    signature: { inputs: [...new Set([...inputs, ...router.signature.inputs])], classes },
    async predict(table) {
      const chosen = likeliestClasses(await router.predict(table), predictors.length);
      const shares = predictors.map((): number[] => []);
      chosen.forEach((member, row) => shares[member].push(row));
      const outputs = new Float64Array(table.rows * width);
      for (const [member, rows] of shares.entries()) {
        if (rows.length === 0) continue;
        const part = await outputsOver(predictors[member], takeRows(table, rows), classes);
        rows.forEach((row, at) => outputs.set(part.subarray(at * width, (at + 1) * width), row * width));
      }
      return outputs;
    },
  };
}
