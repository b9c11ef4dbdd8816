import { sum } from "d3-array";
import type { z } from "zod";
import { counted, listed } from "../../dock/filter/wording";
import { quoted } from "../../dock/table/names";
import { spaceAnswer } from "../../server/api/answers";
import { Client, spacePath } from "./client";
import { aligned, show } from "./show";

export type RemoteSpace = z.output<typeof spaceAnswer>;

const title = (space: RemoteSpace): string => space.name + (space.private ? " (private)" : "");
const uploads = ({ counts }: RemoteSpace): number => sum(Object.values(counts));

function describe(space: RemoteSpace): string[] {
  const { description, layout, classes, counts } = space;
  return [
    `${title(space)}: ${layout.task} of ${quoted(layout.target)}${classes.length > 0 ? ` into ${listed(classes.map(quoted))}` : ""}.`,
    ...(description ? [description] : []),
    `${counts.active} of ${counted(uploads(space), "upload")} active.`,
    "",
    ...aligned([
      ["Column", "Type", "Role"],
      ...layout.columns.map(({ name, type, role }) => [name, type, role]),
    ]),
  ];
}

export async function spaces(name: string | undefined, options: { json?: boolean }): Promise<void> {
  const client = await Client.current();
  if (name !== undefined) {
    const space = await client.call(`GET ${spacePath(name)}`, spaceAnswer);
    return show(options, space, () => describe(space));
  }
  const all = await client.list("GET /spaces", spaceAnswer);
  const row = (space: RemoteSpace): (string | number)[] => {
    const { task, target, columns } = space.layout;
    return [title(space), task, target, columns.length, space.counts.active, uploads(space)];
  };
  show(options, all, () =>
    all.length === 0
      ? ["There are no spaces yet. `dock push --create` makes one."]
      : aligned([["Space", "Task", "Target", "Columns", "Active", "Uploads"], ...all.map(row)]),
  );
}
