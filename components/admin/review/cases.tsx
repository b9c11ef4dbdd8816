import type { ReactNode } from "react";
import { reviewAction } from "@/app/actions/spaces";
import { ReasonDialog } from "@/components/admin/reason-dialog";
import { fullName } from "@/components/learnware/naming";
import { Badge } from "@/components/ui/badge";
import { Empty } from "@/components/ui/empty";
import { Panel } from "@/components/ui/panel";
import type { Case } from "@/lib/server/review/case";
import { CaseRow } from "./case-row";

export const ADMITTING = "It becomes active and is pinned, so that no automatic decision takes it out again.";

function Admit({ of, label }: { of: Case; label: string }): ReactNode {
  if (of.purged) return <Badge>File purged</Badge>;
  return (
    <ReasonDialog
      label={label}
      title={`${label} ${fullName(of)}?`}
      description={ADMITTING}
      action={reviewAction}
      input={{ id: of.id, action: "admit" as const }}
    />
  );
}

export function Held({ cases }: { cases: Case[] }): ReactNode {
  if (cases.length === 0)
    return (
      <Empty title="No model is held">
        One waits here when it does no better than a constant answer, or disagrees with all its neighbours.
        There is nothing to do.
      </Empty>
    );
  return (
    <Panel title="Held models" description="These look broken, so no search offers them until you add them.">
      <ul className="divide-y border-t">
        {cases.map((of) => (
          <CaseRow
            key={of.id}
            of={of}
            actions={
              <>
                <Admit of={of} label="Add" />
                <ReasonDialog
                  label="Turn down"
                  title={`Turn down ${fullName(of)}?`}
                  description="It is retired. Its file is kept, and its owner can appeal."
                  action={reviewAction}
                  input={{ id: of.id, action: "retire" as const }}
                />
              </>
            }
          />
        ))}
      </ul>
    </Panel>
  );
}

export function Uncovered({ cases }: { cases: Case[] }): ReactNode {
  if (cases.length === 0)
    return (
      <Empty title="Every task has a model">
        Automatic decisions never leave a task without one. If a person&apos;s action does, it is listed here.
      </Empty>
    );
  return (
    <Panel
      title="Uncovered tasks"
      description="No active model handles the data that these were trained on. Restore one, or ask for a new model of that data."
    >
      <ul className="divide-y border-t">
        {cases.map((of) => (
          <CaseRow key={of.id} of={of} actions={<Admit of={of} label="Restore" />} />
        ))}
      </ul>
    </Panel>
  );
}
