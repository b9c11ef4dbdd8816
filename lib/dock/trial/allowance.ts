import fnv1a from "@sindresorhus/fnv1a";
import { sum } from "d3-array";
import { Refusal } from "../refusal";
import type { Holdout } from "./run";

/** Each score tells a little about the labels, so one table answers only this many panels. */
export const PANELS_PER_TABLE = 10;

/** Counts panels on the machine that holds the rows, since it is the dock that they are kept from. */
export interface PanelLedger {
  read(table: string): number | Promise<number>;
  write(table: string, panels: number): void | Promise<void>;
}

/** The same for the same labels in any order of the rows. It never leaves the machine. */
function fingerprint({ table, target: { values, classes } }: Holdout): string {
  const labels = classes ? Array.from(values, (value) => classes[value]).sort() : values.toSorted();
  // Class counts alone are too often equal between tables.
  const totals = table.columns.flatMap(({ type, values }) =>
    type === "number" ? [sum(values).toPrecision(6)] : [],
  );
  return fnv1a(`${labels.join()} ${totals.sort().join()}`, { size: 64 }).toString(36);
}

/** Call it before a report on these rows is sent. Gives the number of panels that they may still answer. */
export async function spendPanel(holdout: Holdout, ledger: PanelLedger): Promise<number> {
  const table = fingerprint(holdout);
  const spent = await ledger.read(table);
  if (spent >= PANELS_PER_TABLE) {
    throw new Refusal(
      `These rows have answered ${PANELS_PER_TABLE} panels. More scores could give their labels away, so use other rows, or go on without a trial.`,
    );
  }
  await ledger.write(table, spent + 1);
  return PANELS_PER_TABLE - spent - 1;
}
