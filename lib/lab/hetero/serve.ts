import { range } from "d3-array";
import { linkTable } from "../../dock/match/mapping";
import { rankByColumns } from "../../dock/match/rank";
import { searchShared } from "../../dock/match/search-shared";
import { type Sketch, sketchOf } from "../../dock/match/sketch";
import { blendBundle, openBundle, type OpenBundle, openModel } from "../../dock/reuse/bundle";
import { type Score, scoreOf } from "../../dock/reuse/compare";
import { compareHeads } from "../../dock/reuse/compare-heads";
import { applyHead, outputColumns } from "../../dock/reuse/head";
import type { SpaceColumn } from "../../dock/space/layout";
import { buildSpec } from "../../dock/spec/build";
import { takeRows } from "../../dock/table/rows";
import type { Table } from "../../dock/table/table";
import { targetOf } from "../../dock/train/target";
import type { OpenStall } from "./market";
import type { Outsider, Scenario } from "./scenario";

const numberColumns = (names: string[]): SpaceColumn[] =>
  names.map((name) => ({ name, type: "number", role: "feature" }));

/** Of a user's features, without their labels. */
export const sketchFor = ({ own, features }: Outsider): Sketch =>
  sketchOf(own, numberColumns(features.map(({ name }) => name)));

/** The mapped blend of the space that ranks first, for a user who accepts what is proposed. Nobody corrects it. */
export async function findFor(user: Outsider, stalls: readonly OpenStall[]): Promise<OpenBundle> {
  const [best] = rankByColumns(
    sketchFor(user),
    stalls.map(({ portrait }) => portrait),
  );
  const { dock, files } = stalls.find(({ name }) => name === best.space)!;
  const links = best.suggestions.flatMap((suggestion) => suggestion?.link ?? []);
  const spec = buildSpec(linkTable(user.own, links), {
    columns: numberColumns(links.map(({ column }) => column)),
  });
  const { blend, donors } = searchShared(dock.replica, spec);
  const bundle = blendBundle(blend.map(({ learnware, weight }) => ({ model: files[learnware], weight })));
  return openBundle({ ...bundle, mapping: { links, donors } });
}

export function adapt(
  found: Pick<OpenBundle, "bundle" | "predictor">,
  rows: Table,
  { features }: Outsider,
  target: string,
): ReturnType<typeof compareHeads> {
  return compareHeads(found, rows, { target, inputs: features.map(({ name }) => name), related: null });
}

/** The test loss of the method that cross-validation chooses, for each number of labels. With 0 it is the blend's own. */
export async function scoresFor(
  found: Pick<OpenBundle, "bundle" | "predictor">,
  user: Outsider,
  { target, task }: Pick<Scenario, "target" | "task">,
  counts: readonly number[],
): Promise<Score[]> {
  const { signature } = found.predictor;
  const width = signature.classes?.length ?? 1;
  // The models give the same outputs whatever the number of labels, so they are run once.
  const [own, test] = [await found.predictor.predict(user.own), await found.predictor.predict(user.test)];
  const labels = {
    truth: targetOf(user.test, target, task, signature.classes ?? []).values,
    width,
    outputs: [],
  };
  const scores: Score[] = [];
  for (const count of counts) {
    if (count === 0) {
      scores.push(scoreOf(test, labels));
      continue;
    }
    const predictor = { signature, predict: async () => own.subarray(0, count * width) };
    const { methods, chosen } = await adapt(
      { ...found, predictor },
      takeRows(user.own, range(count)),
      user,
      target,
    );
    const { head, trees } = methods.find(({ method }) => method === chosen)!.bundle;
    const given = chosen === "scratch" ? [] : outputColumns(test, width);
    scores.push(
      scoreOf(
        await applyHead(head!, trees ? (await openModel(trees)).predictor : null, user.test, given),
        labels,
      ),
    );
  }
  return scores;
}
