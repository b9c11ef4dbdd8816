import clsx from "clsx";
import type { ReactNode } from "react";

interface Props {
  label: string;
  head: ReactNode[];
  /** Scrolls under a fixed header when there are many rows. */
  bounded?: boolean;
  children: ReactNode;
}

/** A table that scrolls sideways inside its frame on a narrow screen. Its children are `tr`s. */
export function DataTable({ label, head, bounded, children }: Props): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className={clsx(
        "scroll-hint relative overflow-auto rounded-lg border bg-surface",
        bounded && "max-h-[37rem]",
      )}
    >
      <table
        aria-label={label}
        className="w-full text-left text-sm tabular-nums [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-2 [&_th]:normal-nums"
      >
        <thead className="sticky top-0 bg-sunken text-xs whitespace-nowrap text-muted">
          <tr>
            {head.map((title, at) => (
              <th key={at} scope="col" className="font-medium">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y">{children}</tbody>
      </table>
    </div>
  );
}
