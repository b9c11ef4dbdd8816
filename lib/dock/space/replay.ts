import type { LoadModel, SpaceEvent } from "./change";
import { advance } from "./decide";
import type { Settings } from "./settings";
import { Space } from "./space";

/** A space's uploads and trials in their order, without the uploads that a person took out. */
function history({ uploads, trials, standings }: Space): SpaceEvent[] {
  const events: SpaceEvent[] = [];
  let next = 0;
  const shareUntil = (end: number): void => {
    for (; next < end; next++) {
      const { account, date, spec, report } = trials[next];
      if (spec) events.push({ kind: "trial", account, date, spec, report });
    }
  };
  const places = new Map(trials.map(({ learnware }, at) => [learnware, at]));
  for (const upload of uploads.values()) {
    const place = places.get(upload.id);
    shareUntil(place ?? 0);
    if (!standings.get(upload.id)!.removed)
      events.push({ kind: "upload", upload, report: place === undefined ? null : trials[place].report });
  }
  shareUntil(trials.length);
  return events;
}

/** The space that the same uploads would have made under other settings. One whose file was purged fails. */
export async function replay(space: Space, settings: Settings, loadModel: LoadModel): Promise<Space> {
  const other = new Space(space.layout, settings);
  for (const event of history(space)) await advance(other, event, loadModel);
  return other;
}
