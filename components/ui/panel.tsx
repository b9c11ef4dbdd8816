import clsx from "clsx";
import { type ReactNode, useId } from "react";

interface Props {
  title: ReactNode;
  description?: ReactNode;
  /** Sits beside the title. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export const SURFACE = "min-w-0 rounded-xl border bg-surface";

/** A titled region of a page. */
export function Panel({ title, description, action, className, children }: Props): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx(SURFACE, "space-y-4 p-4 sm:p-6", className)}>
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-48">
          <h2 id={id} className="font-semibold">
            {title}
          </h2>
          {description && <p className="mt-1 max-w-3xl text-sm text-muted">{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
