import { deviation, least, mean, rollups } from "d3-array";
import { counted } from "../filter/wording";
import { METHOD_NAMES, type Method } from "./methods";

const ROWS_TO_TELL = 30;
const POSITIVES_TO_TELL = 10;
/**
 * A method must lead by this many standard errors of the row-by-row difference. A fitted blend
 * is seldom much worse than the recommendation, so it is asked for less.
 */
const clearLead = (method: Method): number => (method === "blend" ? 1 : 2);
/** A method gives way only to a later one that is clearly better. */
const PREFERENCE: readonly Method[] = ["recommended", "blend", "single", "adapter", "scratch"];

export interface Verdict {
  /** "kept": nothing clearly beat the first choice, which is the recommendation or else the fitted blend. */
  readonly outcome: "too-few-rows" | "too-few-positives" | "kept" | "improved";
  readonly chosen: Method;
  readonly sentence: string;
}

/** `losses` holds each method's loss on each tested row, and `labels` those rows' classes. */
export function verdictOn(losses: ReadonlyMap<Method, Float64Array>, labels: Float64Array | null): Verdict {
  const [first, ...others] = PREFERENCE.filter((method) => losses.has(method));
  const rows = losses.get(first)!.length;
  const stay = `so use ${METHOD_NAMES[first]}`;
  if (rows < ROWS_TO_TELL) {
    const sentence = `Too few rows to tell: ${rows} were tested and ${ROWS_TO_TELL} are needed, ${stay}.`;
    return { outcome: "too-few-rows", chosen: first, sentence };
  }
  const positives = labels
    ? rows - Math.max(...rollups(labels, ({ length }) => length, Number).map(([, count]) => count))
    : rows;
  if (positives < POSITIVES_TO_TELL) {
    const found = `${counted(positives, "tested row")} outside the commonest class, where ${POSITIVES_TO_TELL} are needed`;
    return {
      outcome: "too-few-positives",
      chosen: first,
      sentence: `Too few positives to tell: ${found}, ${stay}.`,
    };
  }

  let chosen = first;
  for (const method of others)
    if (clearlyBeats(losses.get(method)!, losses.get(chosen)!, clearLead(method))) chosen = method;
  const on = `on ${counted(rows, "tested row")}`;
  const [lowest] = least(losses, ([, own]) => mean(own))!;
  const lead = lowest === chosen ? "" : ` The lower loss of ${METHOD_NAMES[lowest]} is within noise.`;
  if (chosen === first) {
    return {
      outcome: "kept",
      chosen,
      sentence: `Use ${METHOD_NAMES[first]}: nothing clearly beats it ${on}.${lead}`,
    };
  }
  const sentence =
    chosen === "scratch"
      ? `Training from scratch wins: ${on} it does better than reusing these models.`
      : `Use ${METHOD_NAMES[chosen]}: it beats ${METHOD_NAMES[first]} ${on}.`;
  return { outcome: "improved", chosen, sentence: sentence + lead };
}

function clearlyBeats(own: Float64Array, other: Float64Array, errors: number): boolean {
  const leads = other.map((loss, row) => loss - own[row]);
  // The second term keeps rounding between two equal methods from passing for a lead.
  return mean(leads)! > (errors * deviation(leads)!) / Math.sqrt(leads.length) + 1e-9 * mean(other)!;
}
