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

/** The text of a table. It has labels, so that the visitor can try the steps that need them too. */
export interface SearchSample {
  name: string;
  table: string;
}

/** Far within any automatic limit, so a model covers its copy whatever else the space holds. */
export const PRICE_RISE = 1.001;

/** The same trees with higher leaves. Training again would give other trees, which might add something by chance. */
const withHigherPrices = (model: string): string =>
  model
    .replace(/(?<=^leaf_value=).*/gm, (leaves) =>
      leaves.replace(/\S+/g, (leaf) => String(PRICE_RISE * Number(leaf))),
    )
    // They no longer hold, and LightGBM does without them.
    .replace(/^tree_sizes=.*\n/m, "");

/** A planned upload with slightly higher prices. With none, a model for stones that no upload knows. */
export async function uploadSample({ like }: { like: number | null }): Promise<UploadSample> {
  const { name, training, heldOut, tuning } = like === null ? FLAWED_MODEL : DIAMONDS.uploads[like];
  const rows = selectRows(DIAMONDS, training);
  const model = new TextDecoder().decode((await train(DIAMONDS, rows, tuning)).bytes);
  return {
    name: like === null ? name : `${name}-again`,
    model: like === null ? model : withHigherPrices(model),
    table: csvOf(DIAMONDS, rows),
    heldOut: csvOf(DIAMONDS, selectRows(DIAMONDS, heldOut)),
  };
}

const SEARCH_ROWS = 300;

/** Stones of about one carat that no model was trained on. */
export function searchSample(): SearchSample {
  const passes = (stone: Row, at: number): boolean =>
    isHeldOut(at) && !isFlawed(stone) && Math.abs(Number(stone.carat) - 1) < 0.1;
  const rows = selectRows(DIAMONDS, { passes, rows: SEARCH_ROWS, seed: 0 });
  return { name: "one-carat-stones", table: csvOf(DIAMONDS, rows) };
}
