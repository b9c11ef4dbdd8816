"use client";

import type { ReactNode } from "react";
import { appealAction } from "@/app/actions/learnwares";
import { formatMoment } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import type { Overview } from "@/lib/server/learnwares/get-overview";
import { ChoiceDialog, ReasonField } from "./choice-dialog";

export function AppealButton({ id, small }: { id: number; small?: boolean }): ReactNode {
  return (
    <ChoiceDialog
      small={small}
      label="Appeal"
      title="Appeal against the decision"
      description="An admin reads your reason, and may add the model and pin it. Its file cannot be purged while you wait."
      submitLabel="Send the appeal"
      act={({ note }) => appealAction({ id, note })}
    >
      <ReasonField hint="Say what the dock could not see. Only admins read it." />
    </ChoiceDialog>
  );
}

export function AppealState({ appeal }: Pick<Overview, "appeal">): ReactNode {
  if (!appeal) return null;
  const { state, note, answer, createdAt, answeredAt } = appeal;
  return (
    <Notice
      tone={state === "open" ? "info" : state === "granted" ? "good" : "neutral"}
      title={state === "open" ? "An appeal is waiting for an admin" : `The appeal was ${state}`}
    >
      <p className="whitespace-pre-line">{state === "open" ? note : answer}</p>
      <p className="text-xs text-muted">{formatMoment(answeredAt ?? createdAt)}</p>
    </Notice>
  );
}
