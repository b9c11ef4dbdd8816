import { sum } from "d3-array";
import prettyBytes from "pretty-bytes";
import { sentence } from "../../dock/filter/sentence";
import { counted } from "../../dock/filter/wording";
import type { Client } from "./client";
import { getDetail } from "./learnwares";
import { nameFrom } from "./show";

export type Imported = { model: string } & ({ id: number } | { refusal: string });

interface Line {
  /** Its path in the manifest. */
  model: string;
  /** Null when it was not sent. */
  id: number | null;
  bytes: number;
  why: string;
}

export interface ImportReport extends Record<"kept" | "redundant" | "held" | "problems", Line[]> {
  bytes: number;
  /** Of the redundant models' files. */
  bytesSaved: number;
}

const GROUPS = {
  active: "kept",
  rejected: "redundant",
  retired: "redundant",
  held: "held",
  failed: "problems",
  queued: "problems",
} as const;

/** Asks again at the end, since a later model may have retired an earlier one. */
export async function reportOn(client: Client, imported: Imported[]): Promise<ImportReport> {
  const groups: Omit<ImportReport, "bytes" | "bytesSaved"> = {
    kept: [],
    redundant: [],
    held: [],
    problems: [],
  };
  for (const { model, ...outcome } of imported) {
    if ("refusal" in outcome) {
      groups.problems.push({ model, id: null, bytes: 0, why: outcome.refusal });
      continue;
    }
    const { id, state, bytes, decisions, names } = await getDetail(client, outcome.id);
    groups[GROUPS[state]].push({ model, id, bytes, why: sentence(decisions.at(-1)!, nameFrom(names)) });
  }
  const bytesOf = (lines: Line[]): number => sum(lines, ({ bytes }) => bytes);
  return { ...groups, bytes: bytesOf(Object.values(groups).flat()), bytesSaved: bytesOf(groups.redundant) };
}

export function reportLines({ kept, redundant, held, problems, bytes, bytesSaved }: ImportReport): string[] {
  const section = (title: string, lines: Line[]): string[] =>
    lines.length === 0
      ? []
      : [
          `${title}:`,
          ...lines.map(({ model, why }) => `  ${model}\n    ${why.replaceAll("\n", "\n    ")}`),
          "",
        ];
  const total = kept.length + redundant.length + held.length + problems.length;
  return [
    ...section("Redundant", redundant),
    ...section("Held for an admin", held),
    ...section("Not imported", problems),
    `Of ${counted(total, "model")}: ${kept.length} kept, ${redundant.length} redundant, ${held.length} held and ${problems.length} not imported.`,
    ...(redundant.length > 0
      ? [
          `Deleting the redundant ones would save ${prettyBytes(bytesSaved)} of ${prettyBytes(bytes)}. The dock keeps their files until an admin purges them.`,
        ]
      : []),
  ];
}
