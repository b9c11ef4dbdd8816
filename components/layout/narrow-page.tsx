import clsx from "clsx";
import type { ReactNode } from "react";
import { SURFACE } from "@/components/ui/panel";

interface Props {
  title: string;
  description: ReactNode;
  children?: ReactNode;
}

/** A page with one small thing to do or to know. */
export function NarrowPage({ title, description, children }: Props): ReactNode {
  return (
    <div className={clsx(SURFACE, "mx-auto max-w-md space-y-6 p-6 sm:mt-8 sm:p-8")}>
      <div className="space-y-2">
        <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
        <p className="text-sm leading-relaxed text-muted">{description}</p>
      </div>
      {children}
    </div>
  );
}
