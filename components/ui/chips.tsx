import type { ReactNode } from "react";

interface Props {
  items: ReactNode[];
  /** How many there are in all, when `items` is only the first of them. */
  total?: number;
  limit?: number;
}

/** A wrapping list of short names. */
export function Chips({ items, total = items.length, limit = 30 }: Props): ReactNode {
  const shown = items.slice(0, limit);
  return (
    <ul className="flex flex-wrap gap-1.5 text-xs">
      {shown.map((item, at) => (
        <li key={at} className="max-w-full truncate rounded-md bg-sunken px-2 py-1">
          {item}
        </li>
      ))}
      {total > shown.length && <li className="px-1 py-1 text-muted">and {total - shown.length} more</li>}
    </ul>
  );
}
