import type { ReactNode } from "react";

interface Props<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  current: Value;
  onChange: (value: Value) => void;
}

/** A choice between a few ways to show one thing. */
export function Toggle<Value extends string>({ label, options, current, onChange }: Props<Value>): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="inline-flex rounded-lg bg-sunken p-0.5 text-sm font-medium"
    >
      {options.map(({ value, label }) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === current}
          onClick={() => onChange(value)}
          className="min-h-7 rounded-md px-3 text-muted hover:text-ink aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:shadow-xs"
        >
          {label}
        </button>
      ))}
    </div>
  );
}
