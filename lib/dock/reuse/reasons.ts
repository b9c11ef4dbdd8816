import { counted, formatLoss, listed } from "../filter/wording";
import type { Expected } from "../search/expectation";
import type { Blame } from "../search/misfit";
import type { Match, SearchResult } from "../search/search";
import type { TaskKind } from "../space/layout";
import { quoted } from "../table/names";

const NAMED = 3;

/** What trials and comparisons measure. */
export const scoreName = (task: TaskKind): string => (task === "regression" ? "RMSE" : "Brier score");

const some = (names: string[]): string =>
  listed(names.length > NAMED ? [...names.slice(0, NAMED), `${names.length - NAMED} more`] : names);

/** Why a model is in the results: the closest tasks that it handles, and the trials behind it. */
export function reasonFor(
  { learnware, handles, trials, accounts }: Match,
  { nearestTasks }: Pick<SearchResult, "nearestTasks">,
  nameOf: (task: number) => string,
): string {
  const { length } = nearestTasks;
  const whose = some(handles.map((task) => (task === learnware ? "its own" : `${nameOf(task)}'s`)));
  const share = handles.length === 0 ? "none" : handles.length === length ? "all" : handles.length;
  const tasks =
    length === 1 && handles.length === 1
      ? `It handles the task closest to your data: ${whose}.`
      : `It handles ${share} of the ${counted(length, "task")} closest to your data${whose && `: ${whose}`}.`;
  if (trials === 0) return `${tasks} Nobody else has tried it on labelled rows.`;
  const tried = `It was tried on labelled rows ${trials === 1 ? "once" : counted(trials, "time")}, by ${counted(accounts, "other account")}.`;
  return `${handles.length > 0 ? tasks : "It is ranked by its trials."} ${tried}`;
}

export const rangeText = ({ low, high }: Pick<Expected, "low" | "high">): string =>
  `${formatLoss(low)} to ${formatLoss(high)}`;

function span([low, high]: [number, number]): string {
  const [from, to] = [low, high].map((value) => formatLoss(value, undefined, 4));
  return from === to ? from : `${from} to ${to}`;
}

/** What is wrong with one column, when nothing fits. */
export function blameSentence({ cause, share, range, spaceRange, categories }: Blame): string {
  const most = `About ${Math.round(100 * share)}% of your rows`;
  const ranges =
    range && spaceRange ? ` Yours are about ${span(range)}, and the space's ${span(spaceRange)}.` : "";
  switch (cause) {
    case "above":
    case "below":
      return `${most} have values ${cause} all that the space has seen.${ranges} Check the units.`;
    case "narrow":
      return `Your values vary far less than any model's did.${ranges} Check the units.`;
    case "new-categories":
      return `${most} have categories that the space has not seen: ${some(categories.map(quoted))}.`;
    case "missing":
      return `${most} have no value, where the models always had one.`;
    case "unusual":
      return `The space has seen such values, but not together with those of your other columns.${ranges}`;
  }
}
