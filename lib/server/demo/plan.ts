import type { Layout } from "../../dock/space/layout";
import type { Tuning } from "../../dock/train/train";
import type { Card } from "../fields";

/** The demo's developers. They have no way to sign in. */
export const TEAMS = ["north-team", "south-team", "east-team", "west-team", "harbour-team", "hill-team"];

export type Row = Record<string, string | number>;

/** Some rows of a public table: at most `rows` of those that pass, drawn by `seed`. */
export interface Selection {
  passes(row: Row, position: number): boolean;
  rows: number;
  seed: number;
  /** Rows from which a few are added for each category that those drawn have too few of. */
  spare?(row: Row, position: number): boolean;
}

export interface PlannedUpload {
  name: string;
  team: string;
  training: Selection;
  heldOut: Selection;
  tuning: Pick<Tuning, "rounds" | "leaves" | "learningRate">;
  card: Card;
  /** Of its newest row, where the table has dates. */
  date?: number;
}

export interface DemoSpace {
  name: string;
  description: string;
  layout: Layout;
  /** A file of the package @observablehq/sample-datasets. */
  file: string;
  /** Adds the columns that the file lacks. */
  derive?(row: Row): Row;
  /** In the order in which they are sent. */
  uploads: PlannedUpload[];
}

const LICENCES = ["MIT", "Apache-2.0", "CC-BY-4.0", "BSD-3-Clause"];

/** The team behind the n-th name of a space, and the licence that it uses. */
export function teamOf(position: number): { team: string; licence: string } {
  const at = position % TEAMS.length;
  return { team: TEAMS[at], licence: LICENCES[at % LICENCES.length] };
}

/** A card's Markdown. */
export function cardText(
  summary: string,
  training: string,
  { rounds, leaves }: PlannedUpload["tuning"],
  credit: string,
): string {
  return [
    summary,
    "## Training",
    `${rounds} boosted trees of up to ${leaves} leaves, from the dock's own trainer. ${training}`,
    "## Data",
    `${credit} This model was made for the demo.`,
  ].join("\n\n");
}
