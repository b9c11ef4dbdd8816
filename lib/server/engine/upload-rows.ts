import type { Upload } from "../../dock/space/change";
import type { Learnware } from "../generated/client";
import type { Queries } from "../storage/database";
import { wholeSpecs } from "./spec-sources";

/** Prisma copies what it reads twice over, so specs come a few megabytes at a time. */
const PAGE = 500;

/** What `readUploads` needs of a learnware's row. */
export const UPLOAD = { id: true, ownerId: true, name: true, date: true } as const;

/** In the same order, without those that are erased. */
export async function readUploads(
  db: Queries,
  rows: Pick<Learnware, keyof typeof UPLOAD>[],
  source = wholeSpecs,
): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for (let first = 0; first < rows.length; first += PAGE) {
    const page = rows.slice(first, first + PAGE);
    const specs = await source(
      db,
      page.map(({ id }) => id),
    );
    for (const { id, ownerId, name, date } of page) {
      const spec = specs.get(id);
      if (spec) uploads.push({ id, account: ownerId, name, date: date.getTime(), spec });
    }
  }
  return uploads;
}
