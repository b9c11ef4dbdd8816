import type { ReactNode } from "react";
import { Input } from "@/components/ui/field";
import { LEAST_RATE, type Quotas } from "@/lib/server/limits/quota-schema";

const FIELDS: { name: keyof Quotas; label: string; unit: number; min: number }[] = [
  { name: "bytes", label: "Model files, in GB", unit: 1e9, min: 0 },
  { name: "queued", label: "Queued uploads", unit: 1, min: 0 },
  { name: "requestsPerMinute", label: "Requests a minute", unit: 1, min: LEAST_RATE },
];

/** Those that were filled in. */
export const quotasFrom = (fields: Record<string, string>): Partial<Quotas> =>
  Object.fromEntries(
    FIELDS.filter(({ name }) => fields[name] !== "").map(({ name, unit }) => [
      name,
      Math.round(Number(fields[name]) * unit),
    ]),
  );

/** With `common`, a field may be left empty to follow it. */
export function QuotaFields({ quotas, common }: { quotas: Partial<Quotas>; common?: Quotas }): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-3">
      {FIELDS.map(({ name, label, unit, min }) => (
        <Input
          key={name}
          label={label}
          name={name}
          type="number"
          min={min}
          step={unit === 1 ? 1 : "any"}
          defaultValue={quotas[name] === undefined ? "" : quotas[name] / unit}
          placeholder={common && `Everyone's: ${common[name] / unit}`}
          required={!common}
        />
      ))}
    </div>
  );
}
