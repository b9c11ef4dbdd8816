import { join } from "shlex";
import type { Overview } from "@/lib/server/learnwares/get-overview";

type Named = Pick<Overview, "id" | "name" | "version" | "space" | "fileName" | "aliases">;

/** A bundle also holds the names of the columns and classes, which the model's own file may lack. */
export const predictSnippet = ({ id }: Named, origin: string): string =>
  [
    `dock login ${origin}`,
    `dock pull ${id} --bundle -o model-${id}.zip`,
    `dock predict model-${id}.zip table.csv`,
  ].join("\n");

export const pullSnippet = ({ space, name, version, aliases }: Named): string =>
  [version, ...aliases].map((tag) => join(["dock", "pull", `${space}/${name}@${tag}`])).join("\n");

export function httpSnippet({ id, fileName }: Named, origin: string): string {
  // Whoever uploaded the file chose its name, so only a plain extension is taken from it.
  const file = `model-${id}${/\.\w+$/.exec(fileName)?.[0] ?? ""}`;
  return `curl --fail -H "Authorization: Bearer $DOCK_TOKEN" -o ${file} \\\n  ${origin}/api/v1/learnwares/${id}/file`;
}
