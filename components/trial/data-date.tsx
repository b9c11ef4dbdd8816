import { type ReactNode, useState } from "react";
import { Input } from "@/components/ui/field";

export interface DataDate {
  /** As typed. */
  day: string;
  /** In milliseconds since 1970 UTC; none when no day is given, which the dock takes as now. */
  value: number | undefined;
  fault: string | undefined;
  set(day: string): void;
}

/** The day of a table's latest row, as its owner tells it. Reading it from the table would send a column's extreme. */
export function useDataDate(): DataDate {
  const [date, setDate] = useState<Omit<DataDate, "set">>({ day: "", value: undefined, fault: undefined });
  function set(day: string): void {
    const now = Date.now();
    // The day's end, so that models trained on the same day's data are on the panel.
    const end = Date.parse(`${day}T23:59:59Z`);
    const possible = end >= 0 && Date.parse(`${day}T00:00`) <= now;
    setDate({
      day,
      value: possible ? Math.min(end, now) : undefined,
      fault: day && !possible ? "The date of the data must lie between 1970 and today." : undefined,
    });
  }
  return { ...date, set };
}

export function DataDateField({ date }: { date: DataDate }): ReactNode {
  return (
    <Input
      type="date"
      label="Date of the data"
      hint={
        date.fault ??
        "The day of the latest row; today if empty. Older evidence counts for less, and models of later data sit out the trial."
      }
      aria-invalid={date.fault !== undefined}
      value={date.day}
      onChange={({ target }) => date.set(target.value)}
    />
  );
}
