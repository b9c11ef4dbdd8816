import { rollup } from "d3-array";
import { MIN_GROUP } from "../../dock/spec/profile";
import { DIAMONDS, FLAWED_MODEL, isFlawed, isHeldOut } from "./diamonds";
import type { Row } from "./plan";
import { csvOf, selectRows } from "./rows";
import { train } from "./workshop";

/** The text of a model file, of its training table and of held-out rows. */
export interface UploadSample {
  name: string;
  model: string;
  table: string;
  heldOut: string;
}

/** The text of a table without labels, and of other rows with them. */
export interface SearchSample {
  name: string;
  table: string;
  labelled: string;
}

/** A rare name would stop the visitor for a confirmation. */
function withoutRareNames(rows: Row[]): Row[] {
  const names = DIAMONDS.layout.columns.flatMap(({ name, type }) => (type === "category" ? name : []));
  const counts = names.map((name) =>
    rollup(
      rows,
      ({ length }) => length,
      (row) => row[name],
    ),
  );
  const common = rows.filter((row) => names.every((name, at) => counts[at].get(row[name])! >= MIN_GROUP));
  return common.length === rows.length ? rows : withoutRareNames(common);
}

/** A planned upload trained again, a little less well. With none, a model for stones that no upload knows. */
export async function uploadSample({ like }: { like: number | null }): Promise<UploadSample> {
  const { name, training, heldOut, tuning } = like === null ? FLAWED_MODEL : DIAMONDS.uploads[like];
  const rows = withoutRareNames(selectRows(DIAMONDS, training));
  const rounds = like === null ? tuning.rounds : tuning.rounds! - 2;
  const { bytes } = await train(DIAMONDS, rows, { ...tuning, rounds });
  return {
    name: like === null ? name : `${name}-again`,
    model: new TextDecoder().decode(bytes),
    table: csvOf(DIAMONDS, rows),
    heldOut: csvOf(DIAMONDS, selectRows(DIAMONDS, heldOut)),
  };
}

const SEARCH_ROWS = 300;

/** Stones of about one carat that no model was trained on. */
export function searchSample(): SearchSample {
  const passes = (stone: Row, at: number): boolean =>
    isHeldOut(at) && !isFlawed(stone) && Math.abs(Number(stone.carat) - 1) < 0.1;
  const rows = selectRows(DIAMONDS, { passes, rows: 2 * SEARCH_ROWS, seed: 0 });
  return {
    name: "one-carat-stones",
    table: csvOf(DIAMONDS, rows.slice(0, SEARCH_ROWS), false),
    labelled: csvOf(DIAMONDS, rows.slice(SEARCH_ROWS)),
  };
}
