"use client";

import type { ReactNode } from "react";
import { undoWhatIfAction } from "@/app/actions/spaces";
import { ActionDialog } from "@/components/ui/action-dialog";
import { unwrap } from "@/components/ui/unwrap";

export function UndoDialog({ id }: { id: number }): ReactNode {
  return (
    <ActionDialog
      small
      label="Undo"
      submitLabel="Undo"
      title="Undo this what-if?"
      description="The settings from before it come back, with the models that it retired, unless their files were purged. The models that it brought in are retired again."
      onSubmit={() => unwrap(undoWhatIfAction({ id }))}
    />
  );
}
