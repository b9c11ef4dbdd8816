import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

export const CONTROL =
  "min-w-0 rounded-lg border border-edge/70 bg-surface text-base text-ink placeholder:text-muted disabled:opacity-60 sm:text-sm";
const FULL = clsx(CONTROL, "min-h-10 w-full px-3 py-2");

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
}

type Render = (props: { id: string; className: string; "aria-describedby"?: string }) => ReactNode;

function Field({ label, hint, children }: Labelled & { children: Render }): ReactNode {
  const id = useId();
  return (
    <div className="min-w-0 space-y-1.5">
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      {children({ id, className: FULL, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="text-xs leading-relaxed text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Input({ label, hint, ...props }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(field) => <input {...field} {...props} />}
    </Field>
  );
}

export function Select({ label, hint, ...props }: Labelled & ComponentProps<"select">): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(field) => <select {...field} {...props} />}
    </Field>
  );
}

export function Textarea({ label, hint, ...props }: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(field) => <textarea rows={4} {...field} {...props} />}
    </Field>
  );
}

/** A select inside a table cell, named by its `aria-label`. */
export function CellSelect(props: ComponentProps<"select"> & { "aria-label": string }): ReactNode {
  return <select className={clsx(CONTROL, "h-8 max-w-48 min-w-28 px-2")} {...props} />;
}

export function Checkbox({ label, hint, ...props }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <label className="flex cursor-pointer items-start gap-2.5 text-sm">
      <input type="checkbox" className="mt-0.5 size-4 shrink-0" {...props} />
      <span>
        <span className="font-medium">{label}</span>
        {hint && <span className="mt-0.5 block text-muted">{hint}</span>}
      </span>
    </label>
  );
}
