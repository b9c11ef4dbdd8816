import { max, mean, rollup, sum, variance } from "d3-array";
import type { Predictor } from "../model/predictor";
import { seededRandom } from "../random";
import { Refusal, unlessRefused } from "../refusal";
import { rowLosses } from "../reuse/labelled";
import { outputsOver } from "../reuse/members";
import type { Layout } from "../space/layout";
import { labelOf } from "../table/label";
import { quoted } from "../table/names";
import { takeRows } from "../table/rows";
import type { Table } from "../table/table";
import { labelledRows, stratifiedOrder, type Target, targetOf } from "../train/target";
import { MIN_MINORITY_ROWS, MIN_TRIAL_ROWS, type TrialReport } from "./report";

/** More rows than this would change no rounded score. */
const MAX_ROWS = 20_000;

/** Labelled rows that are enough for a trial. */
export interface Holdout {
  table: Table;
  target: Target;
}

export interface Entrant {
  learnware: number;
  load(): Promise<Predictor>;
}

/** The rows that have a label. Refuses, with the cause, when they cannot tell models apart. */
export function holdoutOf(table: Table, { target: name, task }: Pick<Layout, "target" | "task">): Holdout {
  const all = targetOf(table, name, task);
  const labelled = labelledRows(all);
  const step = Math.ceil(labelled.length / MAX_ROWS);
  const rows =
    step > 1 ? stratifiedOrder(all, labelled, seededRandom(0)).filter((_, at) => at % step === 0) : labelled;
  const values = Float64Array.from(rows, (row) => all.values[row]);
  const tooFew = (cause: string): Refusal =>
    new Refusal(`The held-out rows cannot tell models apart: ${cause}.`);
  if (rows.length < MIN_TRIAL_ROWS)
    throw tooFew(`${rows.length} have a value for ${quoted(name)}, and ${MIN_TRIAL_ROWS} are needed`);
  if (!values.every(Number.isFinite)) throw new Refusal(`${quoted(name)} holds an infinite number.`);
  const unusual = rows.length - max(countsOf(values))!;
  if (unusual < MIN_MINORITY_ROWS) {
    const usual = all.classes ? "class" : "value";
    throw tooFew(
      `only ${unusual} differ from the commonest ${usual} of ${quoted(name)}, and ${MIN_MINORITY_ROWS} are needed`,
    );
  }
  return { table: takeRows(table, rows), target: { values, classes: all.classes } };
}

const countsOf = (values: Float64Array): number[] => [
  ...rollup(
    values,
    ({ length }) => length,
    (value) => value,
  ).values(),
];

/** RMSE, or the Brier score. */
export async function scoreOn({ table, target }: Holdout, predictor: Predictor): Promise<number> {
  const classes = target.classes && [
    ...new Set([...target.classes, ...(predictor.signature.classes ?? []).map(labelOf)]),
  ];
  const outputs = await outputsOver(predictor, table, classes);
  const squared = mean(rowLosses(outputs, { truth: target.values, width: classes?.length ?? 1 }))!;
  return classes ? squared : Math.sqrt(squared);
}

function constantScore({ values, classes }: Target): number {
  if (classes) return 1 - sum(countsOf(values), (count) => (count / values.length) ** 2);
  return Math.sqrt(variance(values)! * (1 - 1 / values.length));
}

/** To a step that is coarser than one row's usual share, so that a score says little of any label. */
function rounded(score: number, rows: number): number {
  const step = Math.max(0.002, 1 / rows);
  return Number(Math.exp(Math.round(Math.log(score) / step) * step).toPrecision(4));
}

/** Scores a panel, and the model that is being uploaded if there is one. A model that cannot run is left out. */
export async function runTrial(
  holdout: Holdout,
  panel: readonly Entrant[],
  own: Predictor | null,
  onProgress?: (share: number) => void,
): Promise<TrialReport> {
  const unit = 10 ** Math.floor(Math.log10(holdout.table.rows));
  const rows = Math.floor(holdout.table.rows / unit) * unit;
  const { classes } = holdout.target;
  let labelsKnown = !classes || (panel.length === 0 && !own);
  const score = async (predictor: Predictor): Promise<number> => {
    labelsKnown ||= predictor.signature.classes!.some((label) => classes!.includes(labelOf(label)));
    return Math.min(classes ? 2 : Infinity, rounded(await scoreOn(holdout, predictor), rows));
  };
  const report: TrialReport = {
    rows,
    constant: rounded(constantScore(holdout.target), rows),
    own: own && (await score(own)),
    scores: [],
  };
  for (const [at, entrant] of panel.entries()) {
    const found = await unlessRefused(async () => score(await entrant.load()));
    if (found !== null) report.scores.push({ learnware: entrant.learnware, score: found });
    onProgress?.((at + 1) / panel.length);
  }
  if (!labelsKnown) {
    throw new Refusal(
      `No model knows the held-out rows' classes (${classes!.slice(0, 5).map(quoted).join(", ")}). Write the labels as the models do.`,
    );
  }
  return report;
}
