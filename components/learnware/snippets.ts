import { join } from "shlex";
import type { Overview } from "@/lib/server/learnwares/get-overview";

type Named = Pick<Overview, "id" | "name" | "version" | "space" | "fileName" | "aliases">;

/** What its file is saved as. It is made from the id, so it is safe in any shell and cannot pass for an option. */
export const savedName = ({ id, fileName }: Named): string =>
  `model-${id}${/\.\w+$/.exec(fileName)?.[0] ?? ""}`;

export function commandSnippet(learnware: Named, origin: string): string {
  const { id, name, version, space, aliases } = learnware;
  const file = savedName(learnware);
  const byName = (tag: string | number): string =>
    join([
      "dock",
      "pull",
      "--space",
      space!,
      "-o",
      file,
      ...(name.startsWith("-") ? ["--"] : []),
      `${name}@${tag}`,
    ]);
  return [
    `dock login ${origin}`,
    `dock pull ${id} -o ${file}`,
    `dock predict ${file} table.csv`,
    "",
    "# Or by name",
    ...[version, ...aliases].map(byName),
  ].join("\n");
}

export const httpSnippet = (learnware: Named, origin: string): string =>
  `curl --fail -H "Authorization: Bearer $DOCK_TOKEN" -o ${savedName(learnware)} \\\n  ${origin}/api/v1/learnwares/${learnware.id}/file`;
