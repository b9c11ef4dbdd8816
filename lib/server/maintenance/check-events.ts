import type { Queries } from "../storage/database";

/** What is wrong with a space's numbering of events, or with its uploads' one decision each. Give it a snapshot. */
export async function checkEvents(db: Queries, spaceId: number): Promise<string[]> {
  const faults: string[] = [];
  const { number } = await db.space.findUniqueOrThrow({ where: { id: spaceId } });
  const { _count, _max } = await db.event.aggregate({
    where: { spaceId },
    _count: { number: true },
    _max: { number: true },
  });
  if (_count.number !== number || (_max.number ?? 0) !== number)
    faults.push(`It is at event ${number}, but holds ${_count.number} numbered events.`);

  const uploads = await db.event.findMany({
    where: { spaceId, kind: "upload" },
    select: { learnwareId: true, number: true },
  });
  const eventOf = new Map(uploads.map(({ learnwareId, number }) => [learnwareId, number]));
  const groups = await db.decision.groupBy({
    by: ["learnwareId", "event"],
    where: { spaceId },
    _count: true,
  });
  const counts = new Map(groups.map(({ learnwareId, event, _count }) => [`${learnwareId} ${event}`, _count]));
  for (const { id, state } of await db.learnware.findMany({
    where: { spaceId },
    select: { id: true, state: true },
  })) {
    const event = eventOf.get(id);
    const decisions = counts.get(`${id} ${event}`) ?? 0;
    if (event === undefined) faults.push(`Learnware ${id} has no event.`);
    else if ((event === null) !== (state === "queued"))
      faults.push(
        `Learnware ${id} is ${state}, but its event ${event === null ? "still waits" : "was applied"}.`,
      );
    else if (event !== null && decisions !== 1)
      faults.push(`The upload of learnware ${id} has ${decisions} decisions.`);
  }
  return faults;
}
