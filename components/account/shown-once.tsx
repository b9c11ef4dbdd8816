import type { ReactNode } from "react";
import { CopyBlock } from "@/components/ui/copy-block";
import { Notice } from "@/components/ui/notice";

export function ShownOnce({
  label,
  text,
  children,
}: {
  label: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Notice tone="good" title="Copy this now: it is shown only once.">
      <CopyBlock label={label} text={text} />
      {children}
    </Notice>
  );
}

export const saved = (): ReactNode => <Notice tone="good">Saved.</Notice>;
