import type { ReactNode } from "react";
import { AppealButton, AppealState } from "@/components/learnware/appeal";
import { nameFrom } from "@/components/learnware/naming";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { isAppealable } from "@/components/learnware/choices";
import type { StoredDecision } from "@/lib/server/decisions/stored-decision";
import type { Overview } from "@/lib/server/learnwares/get-overview";

type Step = [text: string, action: ReactNode];

function stepsFor(learnware: Overview, decision: StoredDecision): (Step | false)[] {
  const { id, space, state, standIn, names, viewer, probation, removed, erased, appeal } = learnware;
  const link = (href: string, label: string, primary = false): ReactNode => (
    <ButtonLink
      small
      href={href}
      prefetch={false}
      variant={primary ? "primary" : "secondary"}
      className="max-w-full"
    >
      <span className="truncate">{label}</span>
    </ButtonLink>
  );
  const upload = space === null ? "/upload" : `/upload?space=${space}`;
  const out = ["rejected", "retired", "held"].includes(state) && !erased;
  return [
    state === "active" && [
      probation
        ? "Searches offer it now. Other accounts' trials will show whether it keeps its place."
        : "Searches offer it now, to users whose data it suits.",
      link(`/learnwares/${id}/use`, "Use it", true),
    ],
    standIn !== null &&
      standIn !== id && [
        "Use the model that does its work today.",
        link(`/learnwares/${standIn}`, `Open ${nameFrom(names)(standIn)}`, true),
      ],
    viewer.owner &&
      out &&
      !removed && [
        state === "held"
          ? "Check the model against its table, then upload it again with labelled rows that it was not trained on."
          : "Is it better than the dock thinks? Upload it again with labelled rows that it was not trained on. A clear win in that trial gets a covered model in.",
        link(upload, "Add held-out rows"),
      ],
    isAppealable(learnware) &&
      appeal?.state !== "open" && [
        "If you need it in searches anyway, ask an admin.",
        <AppealButton key="appeal" id={id} small />,
      ],
    viewer.admin &&
      out && ["As an admin, you can restore it.", link(`/learnwares/${id}/manage`, "Manage it")],
    viewer.owner &&
      state === "failed" && [
        "Check that it answers for any row like those of its table, missing values included. Then export it anew.",
        link(upload, "Upload it again", true),
      ],
    viewer.owner &&
      state === "active" && [
        "Send more models for this job, and the dock keeps those that add something.",
        link(upload, "Upload another"),
      ],
    standIn === null &&
      state !== "failed" && [
        "No model stands in for it, but another may suit your data.",
        link(`/find?space=${space}`, "Find a model"),
      ],
    viewer.admin &&
      decision.walk !== null &&
      decision.walk.tasks > 0 && [
        "See which tasks the dock measured, and which it could pass over.",
        link(`/spaces/${space}/tree?decision=${decision.id}`, "Replay it in the tree"),
      ],
  ];
}

/** Unlike the rest of an explanation, this goes by how things stand today. */
export function NextSteps({
  learnware,
  decision,
}: {
  learnware: Overview;
  decision: StoredDecision;
}): ReactNode {
  const steps = stepsFor(learnware, decision).filter((step) => step !== false);
  if (steps.length === 0) return null;
  return (
    <Panel title="What to do next">
      <ul className="divide-y text-sm">
        {steps.map(([text, action]) => (
          <li key={text} className="space-y-2.5 py-3.5 first:pt-0 last:pb-0">
            <p className="text-muted">{text}</p>
            {action}
          </li>
        ))}
      </ul>
      <AppealState appeal={learnware.appeal} />
    </Panel>
  );
}
