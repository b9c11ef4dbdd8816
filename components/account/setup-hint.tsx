import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";

export function SetupHint(): ReactNode {
  return (
    <Notice title="This dock has no admin yet">
      <p>
        Open the one-time link that was printed in the terminal when the dock started. If you lost it, restart
        the dock for a new one.
      </p>
    </Notice>
  );
}
