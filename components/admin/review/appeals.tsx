import type { ReactNode } from "react";
import { answerAppealAction } from "@/app/actions/spaces";
import { ReasonDialog } from "@/components/admin/reason-dialog";
import { fullName } from "@/components/learnware/naming";
import { Badge } from "@/components/ui/badge";
import { Empty } from "@/components/ui/empty";
import { Panel } from "@/components/ui/panel";
import type { AppealCase } from "@/lib/server/review/list-appeals";
import { CaseRow } from "./case-row";
import { ADMITTING } from "./cases";

function Answers({ appeal: { id, state, learnware } }: { appeal: AppealCase }): ReactNode {
  if (state !== "open")
    return state === "granted" ? <Badge tone="good">Granted</Badge> : <Badge>Declined</Badge>;
  return [true, false].map((grant) => {
    const label = grant ? "Grant" : "Decline";
    return (
      <ReasonDialog
        key={label}
        label={label}
        title={`${label} the appeal for ${fullName(learnware)}?`}
        description={grant ? ADMITTING : "The decision stands."}
        action={answerAppealAction}
        input={{ appeal: id, grant }}
      />
    );
  });
}

function Quote({ by, children }: { by: string; children: string }): ReactNode {
  return (
    <blockquote className="border-l-2 pl-3 text-sm whitespace-pre-line">
      <span className="font-medium">{by}:</span> {children}
    </blockquote>
  );
}

export function Appeals({ appeals, answered }: { appeals: AppealCase[]; answered: boolean }): ReactNode {
  if (appeals.length === 0)
    return (
      <Empty title={answered ? "No appeal has been answered" : "No appeal is waiting"}>
        An owner can appeal from the explanation of a model that was not added, was retired or is held.
      </Empty>
    );
  return (
    <Panel
      title={answered ? "Answered appeals" : "Appeals"}
      description="Owners who asked for a decision to be overruled."
    >
      <ul className="divide-y border-t">
        {appeals.map((appeal) => (
          <CaseRow
            key={appeal.id}
            of={appeal.learnware}
            date={appeal.createdAt}
            actions={<Answers appeal={appeal} />}
          >
            <Quote by="Appeal">{appeal.note}</Quote>
            {appeal.answer && <Quote by="Answer">{appeal.answer}</Quote>}
          </CaseRow>
        ))}
      </ul>
    </Panel>
  );
}
