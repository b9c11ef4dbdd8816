"use client";

import type { ReactNode } from "react";
import { overrideAction, purgeAction } from "@/app/actions/learnwares";
import { Checkbox } from "@/components/ui/field";
import { formatBytes } from "@/components/ui/format";
import { Panel } from "@/components/ui/panel";
import type { Overview } from "@/lib/server/learnwares/get-overview";
import { ChoiceDialog, ReasonField } from "./choice-dialog";
import { isPurgeable, isRestorable } from "./choices";
import { Control } from "./control";
import { fullName } from "./naming";

const OVERRIDES = [
  {
    action: "admit",
    label: "Restore",
    text: "Make it active, whatever the dock decided. It is pinned too, so that it stays.",
    offered: isRestorable,
  },
  {
    action: "pin",
    label: "Pin",
    text: "No automatic decision will retire it.",
    offered: ({ state, pinned }: Overview) => state === "active" && !pinned,
  },
  {
    action: "unpin",
    label: "Unpin",
    text: "It can be retired again, once another model covers it or beats it.",
    offered: ({ pinned }: Overview) => pinned,
  },
  {
    action: "retire",
    label: "Retire",
    text: "Keep it out of searches. Uploads that only it covered are decided again. Its file stays, so it can be restored.",
    offered: ({ state }: Overview) => state === "active" || state === "held",
  },
] as const;

export function AdminControls({ learnware }: { learnware: Overview }): ReactNode {
  const { id, space, bytes } = learnware;
  const overrides = OVERRIDES.filter(({ offered }) => offered(learnware));
  const purgeable = space !== null && isPurgeable(learnware);
  const purging = `Delete its file of ${formatBytes(bytes)}. Its page, spec and decisions stay, but it can no longer be downloaded or restored.`;
  return (
    <Panel
      title="As an admin"
      description={overrides.length === 0 && !purgeable && "Nothing is left to do for it."}
    >
      <ul className="divide-y">
        {overrides.map(({ action, label, text }) => (
          <Control key={action} title={label} text={text}>
            <ChoiceDialog
              label={label}
              title={`${label} ${fullName(learnware)}`}
              description={text}
              submitLabel={`${label} it`}
              act={({ note }) => overrideAction({ id, action, note })}
            >
              <ReasonField hint="It is shown in the model's history." />
            </ChoiceDialog>
          </Control>
        ))}
        {purgeable && (
          <Control title="Purge" text={purging}>
            <ChoiceDialog
              label="Purge"
              title={`Purge the file of ${fullName(learnware)}`}
              description={purging}
              variant="danger"
              submitLabel="Purge it"
              act={() => purgeAction({ space, id })}
            >
              <Checkbox required label="I understand that this cannot be undone" />
            </ChoiceDialog>
          </Control>
        )}
      </ul>
    </Panel>
  );
}
