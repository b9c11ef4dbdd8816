import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";

export function Unfiltered(): ReactNode {
  return (
    <Notice title="Filtering was off in this space">
      <p>
        An admin can switch it on in the space&apos;s settings. Later uploads are then kept only if they add
        something.
      </p>
    </Notice>
  );
}
