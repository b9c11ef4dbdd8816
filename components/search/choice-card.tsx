import type { ReactNode } from "react";

interface Props {
  /** Of the radio group. */
  group: string;
  title: ReactNode;
  badge?: ReactNode;
  checked: boolean;
  onChoose: () => void;
  children: ReactNode;
}

/** A radio button with room to say what it means. */
export function ChoiceCard({ group, title, badge, checked, onChoose, children }: Props): ReactNode {
  return (
    <label className="flex cursor-pointer items-start gap-3 rounded-lg border p-3.5 text-sm hover:border-accent has-checked:border-accent">
      <input
        type="radio"
        name={group}
        className="mt-0.5 size-4 shrink-0"
        checked={checked}
        onChange={onChoose}
      />
      <span className="min-w-0 flex-1">
        <span className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <span className="min-w-0 font-medium">{title}</span>
          {badge}
        </span>
        <span className="mt-1 block text-muted">{children}</span>
      </span>
    </label>
  );
}
