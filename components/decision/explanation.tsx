import clsx from "clsx";
import { Archive, CircleAlert, CircleCheck, CirclePause, CopyMinus, Eraser, Pin, PinOff } from "lucide-react";
import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import { Panel } from "@/components/ui/panel";
import { TONES } from "@/components/ui/tone";
import { sentence } from "@/lib/dock/filter/sentence";
import { formatCount } from "@/lib/dock/filter/wording";
import type { Explained } from "./context";
import { LearnwareChips } from "./names";
import { Covered } from "./reasons/covered";
import { Invalid } from "./reasons/invalid";
import { SpecDistance } from "./reasons/spec-distance";
import { Uncovered } from "./reasons/uncovered";
import { Unfiltered } from "./reasons/unfiltered";
import { Rules } from "./rules";
import { OUTCOMES } from "./vocabulary";

const ICONS = {
  admitted: CircleCheck,
  rejected: CopyMinus,
  retired: Archive,
  held: CirclePause,
  failed: CircleAlert,
  pinned: Pin,
  unpinned: PinOff,
  erased: Eraser,
};

function ReasonView(props: Explained): ReactNode {
  const { reason } = props.decision;
  switch (reason.kind) {
    case "covered":
      return <Covered {...props} reason={reason} />;
    case "uncovered":
      return <Uncovered {...props} reason={reason} />;
    case "spec-distance":
      return <SpecDistance {...props} reason={reason} />;
    case "unfiltered":
      return <Unfiltered />;
    case "invalid":
      return <Invalid />;
    default:
      return null;
  }
}

function Record({ decision: { event, rules, walk, size } }: Explained): ReactNode {
  return (
    <Panel title="At the time" description="These figures stay as they were, however the space changes.">
      {rules && <Rules rules={rules} />}
      <div className={clsx(rules && "-mt-2 border-t pt-2")}>
        <Facts
          facts={[
            ["Event", formatCount(event)],
            [
              "Tasks measured",
              walk ? `${formatCount(walk.visited)} of ${formatCount(walk.tasks)}` : "No walk of the tree",
            ],
            ["Active afterwards", `${formatCount(size.active)} of ${formatCount(size.uploads)} uploads`],
          ]}
        />
      </div>
    </Panel>
  );
}

/** A decision, from one sentence down to the figures behind it. */
export function Explanation({ decision, nameOf }: Explained): ReactNode {
  const Icon = ICONS[decision.outcome];
  return (
    <div className="space-y-6">
      <section
        aria-label="Decision"
        className={clsx("flex gap-3 rounded-xl p-4 sm:gap-4 sm:p-6", TONES[OUTCOMES[decision.outcome].tone])}
      >
        <Icon className="mt-0.5 size-6 shrink-0" />
        <p className="min-w-0 text-lg leading-snug font-medium text-ink sm:text-xl">
          {sentence(decision, nameOf)}
        </p>
      </section>
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="min-w-0 space-y-6">
          {decision.retired.length > 0 && (
            <Panel
              title="Learnwares that it retired"
              description="It handles all of their tasks and agrees with them there. Their files are kept."
            >
              <LearnwareChips ids={decision.retired} nameOf={nameOf} />
            </Panel>
          )}
          <ReasonView decision={decision} nameOf={nameOf} />
        </div>
        <div className="min-w-0 space-y-6">
          <Record decision={decision} nameOf={nameOf} />
          <Panel title="Reading this page">
            <p className="text-sm leading-relaxed text-muted">
              Every added model brings a <strong className="font-medium text-ink">task</strong>: a sketch of
              its training table, with its own predictions there. Another model&apos;s{" "}
              <strong className="font-medium text-ink">loss</strong> on that task is how far it is from those
              predictions. It <strong className="font-medium text-ink">handles</strong> the task when the loss
              is within the limit. No true labels are involved.
            </p>
          </Panel>
        </div>
      </div>
    </div>
  );
}
