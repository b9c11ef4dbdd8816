import type { ReactNode } from "react";

interface Props {
  title: string;
  /** What to do about it. */
  children: ReactNode;
  action?: ReactNode;
}

export function Empty({ title, children, action }: Props): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 rounded-xl border border-dashed border-edge/50 px-6 py-12 text-center">
      <p className="font-medium">{title}</p>
      <p className="max-w-md text-sm text-muted">{children}</p>
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}
