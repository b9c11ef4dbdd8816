import { listed } from "../../dock/filter/wording";
import { Refusal } from "../../dock/refusal";
import { readSpecFile } from "../../dock/spec/file";
import type { Spec } from "../../dock/spec/spec";
import { nameKey } from "../../dock/table/names";
import { openSource } from "../../dock/table/sources/open";
import { openFile } from "../../node/file";
import { spaceAnswer } from "../../server/api/answers";
import { tableOptions } from "../table-options";
import { type Client, spacePath } from "./client";
import { note } from "./show";
import type { RemoteSpace } from "./spaces";
import { categoriesOf, readSample, specOf } from "./tables";

/** Matched here, so that a table's column names stay on this machine. */
async function spaceWith(client: Client, names: readonly string[]): Promise<RemoteSpace> {
  const keys = new Set(names.map(nameKey));
  const fitting = (await client.list("GET /spaces", spaceAnswer)).filter(({ layout }) =>
    layout.columns.every(({ name }) => keys.has(nameKey(name))),
  );
  if (fitting.length === 1) return fitting[0];
  throw new Refusal(
    fitting.length === 0
      ? "The table lacks some column of every space. `dock spaces` lists them; give one with --space to hear what it lacks."
      : `The table has the columns of ${listed(fitting.map(({ name, layout }) => `${name} (for ${layout.target})`))}. Choose with --space.`,
  );
}

/** The space to search, and the spec to search it with, from a table or a spec file. */
export async function describeTask(
  client: Client,
  path: string,
  options: { space?: string },
): Promise<{ space: RemoteSpace; spec: Spec }> {
  const named =
    options.space === undefined ? null : await client.call(`GET ${spacePath(options.space)}`, spaceAnswer);
  const file = await openFile(path);
  if (/\.json$/i.test(path)) {
    const spec = await readSpecFile(
      file,
      named?.layout.columns.map(({ name }) => name),
    );
    return { spec, space: named ?? (await spaceWith(client, spec.columns)) };
  }
  const space = named ?? (await spaceWith(client, (await openSource(file, tableOptions(options))).names));
  const table = await readSample(path, options, categoriesOf(space.layout.columns));
  table.notes.forEach(note);
  return { space, spec: specOf(table, space.layout.columns, space.kernel) };
}
