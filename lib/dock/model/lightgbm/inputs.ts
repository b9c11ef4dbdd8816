import { max } from "d3-array";
import { labelOf } from "../../table/label";
import { quoted } from "../../table/names";
import { plainNumber } from "../../table/numbers";
import { labelSchema, listOf, parseJson } from "../json";
import { checkInputCount, MAX_PARTS } from "../limits";
import { realNames, type ModelInput } from "../model";
import { damaged, unsupported } from "../refusals";
import { alignLists, type InputFacts } from "./pandas-lists";
import type { LightGbmText } from "./text";

const listsSchema = listOf(listOf(labelSchema.transform(String))).nullable();

/** More than this many lists for one input is no longer a doubt, but a file made to waste time. */
const MAX_POSSIBLE_LISTS = 16;

export function readInputs({ header, declaredCategories, pandasCategories }: LightGbmText): ModelInput[] {
  const count = checkInputCount(header.number("max_feature_idx") + 1);
  const [names, infos] = [header.words("feature_names"), header.words("feature_infos")];
  if (names.length !== count || infos.length !== count) throw damaged("its names do not match its inputs");
  const ranges = infos.map(rangeOf);
  const facts = infos.map((info, at) => factsOf(info, ranges[at], declaredCategories.includes(at)));
  const lists = parseLists(pandasCategories);
  const choices = alignLists(
    facts,
    lists.map(({ length }) => length),
  );
  if (!choices) throw damaged("its category lists fit none of its columns");

  const named = realNames(names, "Column_");
  return choices.map((choice, at) => {
    const name = named?.[at] ?? null;
    const own = choice.flatMap((list) => (list === null ? [] : [lists[list]]));
    if (choice.length > 1) {
      const possibleCodes = possibleCodesOf(names[at], own, facts[at], choice.includes(null));
      return { name, type: "number", categories: null, possibleCodes, range: ranges[at] };
    }
    const isCategory = facts[at].categorical || own.length > 0;
    return {
      name,
      type: isCategory ? "category" : "number",
      categories: own[0] ?? null,
      range: isCategory ? null : ranges[at],
    };
  });
}

function rangeOf(info: string): [number, number] | null {
  const ends = info.startsWith("[") ? info.slice(1, -1).split(":", 2) : null;
  return ends && [Number(ends[0]), Number(ends[1])];
}

/** An entry of `feature_infos` is "none", a range such as "[0:9]", or codes such as "-1:2:0". */
function factsOf(info: string, range: [number, number] | null, declared: boolean): InputFacts {
  if (info === "none") return { categorical: declared, topCode: null };
  if (!range) return { categorical: true, topCode: max(info.split(":", MAX_PARTS), Number) ?? NaN };
  return { categorical: false, topCode: range.every((end) => end >>> 0 === end) ? range[1] : NaN };
}

function parseLists(json = "null"): string[][] {
  try {
    return listsSchema.parse(parseJson(json)) ?? [];
  } catch {
    throw damaged("its category lists are malformed or truncated");
  }
}

/** Where the file leaves it open, a cell can still decide, so long as it has one meaning. */
function possibleCodesOf(
  name: string,
  lists: string[][],
  { topCode }: InputFacts,
  mayBeNumber: boolean,
): Map<string, number> {
  const codes = new Map<string, number>();
  let clash = topCode !== null && lists.length > MAX_POSSIBLE_LISTS;
  for (const list of lists.slice(0, MAX_POSSIBLE_LISTS)) {
    list.map(labelOf).forEach((label, code) => {
      const number = mayBeNumber ? plainNumber(label) : NaN;
      const other = codes.get(label) ?? (number >= 0 && number <= (topCode ?? -1) ? number : code);
      clash ||= topCode !== null && other !== code;
      codes.set(label, code);
    });
  }
  if (!clash) return codes;
  throw unsupported(
    `this LightGBM file, which does not say which category list, if any, belongs to ${quoted(name)}`,
    "Train with its ordered categories as plain numbers, or as unordered categories.",
  );
}
