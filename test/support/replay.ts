import { decide, dueEvent } from "../../lib/dock/space/decide";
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
    for (let event = await toSpaceEvent(db, row); event; event = dueEvent(space)) {
      const outcome = await decide(space, event, loadModel);
      space.apply(outcome.change);
      decisions.push(...outcome.decisions);
    }
  }
  return { space, decisions };
}
