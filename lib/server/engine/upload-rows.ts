import type { Upload } from "../../dock/space/change";
import type { Learnware } from "../generated/client";
import type { Queries } from "../storage/database";
import { unpackSpec } from "../storage/packed-spec";

/** Prisma copies what it reads twice over, so specs come a few megabytes at a time. */
const PAGE = 500;

/** What `readUploads` needs of a learnware's row. */
export const UPLOAD = { id: true, ownerId: true, name: true, date: true } as const;

/** In the same order, without those that are erased. */
export async function readUploads(
  db: Queries,
  rows: Pick<Learnware, keyof typeof UPLOAD>[],
): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for (let first = 0; first < rows.length; first += PAGE) {
    const page = rows.slice(first, first + PAGE);
    const contents = await db.learnwareContent.findMany({
      where: { learnwareId: { in: page.map(({ id }) => id) } },
      select: { learnwareId: true, spec: true },
    });
    const specs = new Map(contents.map(({ learnwareId, spec }) => [learnwareId, spec]));
    for (const { id, ownerId, name, date } of page) {
      const packed = specs.get(id);
      if (packed)
        uploads.push({ id, account: ownerId, name, date: date.getTime(), spec: unpackSpec(packed) });
    }
  }
  return uploads;
}
