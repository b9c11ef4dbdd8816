import { advance } from "../../lib/dock/space/decide";
import { Space } from "../../lib/dock/space/space";
import { toSpaceEvent } from "../../lib/server/engine/events";
import { ModelCache } from "../../lib/server/engine/model-cache";
import { parseSpace } from "../../lib/server/spaces/stored-space";

/** An undisturbed run: what people asked of a space, in its recorded order, decided again in memory alone. */
export async function replayEvents({ db, files }, spaceId) {
  const { layout, settings } = parseSpace(await db.space.findUnique({ where: { id: spaceId } }));
  const [space, loadModel, decisions] = [
    new Space(layout, settings),
    new ModelCache({ db, files }).loader(),
    [],
  ];
  const where = { spaceId, userId: { not: null }, number: { not: null } };
  for (const row of await db.event.findMany({ where, orderBy: { number: "asc" } })) {
    const outcomes = await advance(space, await toSpaceEvent(db, row), loadModel);
    decisions.push(...outcomes.flatMap((outcome) => outcome.decisions));
  }
  return { space, decisions };
}
