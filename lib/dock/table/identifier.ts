import { ANY_NUMBER, Reading } from "./cell";
import { FEW_NUMBERS, type Profile } from "./profile";
import type { Column } from "./table";

const ID_WORD = /(?:^|[^a-z])(?:id|uuid|guid|key|ssn|mrn|iban|phone|e-?mail|passport)$/;
const ROW_NUMBER = /^(?:unnamed: 0|index|__index_level_\d+__|row ?(?:number|no|num)?)$/;
/** Fewer labels than this say too little about whether they repeat. */
const FEW_LABELS = 8;

function isNamedAsId(name: string): boolean {
  const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return ID_WORD.test(words) || ROW_NUMBER.test(words.replaceAll("_n", " n"));
}

/** Whether a column of labels names things one by one, or is prose, rather than sorting rows into categories. */
export function isText(name: string, profile: Profile): boolean {
  const labels = [...profile.seen.values()].filter(({ readings }) => !(readings & Reading.missing)).length;
  let filled = 0;
  for (const { readings, count } of profile.tallies.values())
    if (!(readings & Reading.missing)) filled += count;
  const numbers = profile.count(ANY_NUMBER) > profile.count(Reading.code) ? profile.numbers.size : 0;
  const distinct = labels + numbers;
  return (
    profile.seen.size >= profile.capacity ||
    numbers > FEW_NUMBERS ||
    profile.count(Reading.freeText) > filled / 10 ||
    (distinct >= FEW_LABELS && distinct > filled / 2) ||
    // One customer's rows repeat an id just as a category does; a handful of stores is a category.
    (distinct > FEW_NUMBERS && isNamedAsId(name))
  );
}

/** Text, or whole numbers under a name such as "id" that differ from row to row. Such a column says who, not what. */
export function isIdentifier({ name, type, values }: Column): boolean {
  if (type !== "number") return type === "text";
  if (!isNamedAsId(name)) return false;
  const head = values.subarray(0, 10_000).filter((value) => !Number.isNaN(value));
  return head.every(Number.isInteger) && new Set(head).size > Math.min(FEW_NUMBERS, head.length / 2);
}
