import clsx from "clsx";
import { Archive, CircleAlert, CircleCheck, CirclePause, CopyMinus, Eraser, Pin, PinOff } from "lucide-react";
import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { TONES } from "@/components/ui/tone";
import { formatCount } from "@/lib/dock/filter/wording";
import type { Explained } from "./context";
import { MarkedSentence } from "./marked-sentence";
import { LearnwareChips, LearnwareLink } from "./names";
import { ReasonView } from "./reason-view";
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

function Record({ decision: { event, rules, walk, size } }: Explained): ReactNode {
  return (
    <Panel title="At the time" description="These figures stay as they were, however the space changes.">
      {rules && <Rules rules={rules} />}
      <div className={clsx(rules && "-mt-2 border-t pt-2")}>
        <Facts
          facts={[
            ["Event", formatCount(event)],
            ["Tasks measured", walk && `${formatCount(walk.visited)} of ${formatCount(walk.tasks)}`],
            ["Active afterwards", `${formatCount(size.active)} of ${formatCount(size.uploads)} uploads`],
          ]}
        />
      </div>
    </Panel>
  );
}

interface Props extends Explained {
  /** Who made it, when a person did. */
  actor?: string;
  /** What to do about it. */
  children?: ReactNode;
}

/** A decision, from one sentence down to the figures behind it. */
export function Explanation({ decision, nameOf, actor, children }: Props): ReactNode {
  const Icon = ICONS[decision.outcome];
  return (
    <div className="@container space-y-6">
      <section
        aria-label="Decision"
        className={clsx("flex gap-3 rounded-xl p-4 sm:gap-4 sm:p-6", TONES[OUTCOMES[decision.outcome].tone])}
      >
        <Icon className="mt-0.5 size-6 shrink-0" />
        <p className="min-w-0 text-lg leading-snug text-ink sm:text-xl">
          <MarkedSentence decision={decision} nameOf={nameOf} />
        </p>
      </section>
      <div className="grid items-start gap-6 @4xl:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="min-w-0 space-y-6">
          {decision.afterWithdrawalOf !== undefined && (
            <Notice title="It was decided again">
              <p>
                <LearnwareLink id={decision.afterWithdrawalOf} nameOf={nameOf} /> had stood in for it, and was
                taken out.
              </p>
            </Notice>
          )}
          {decision.retired.length > 0 && (
            <Panel
              title="Learnwares that it retired"
              description="It does their work from now on. Their files are kept."
            >
              <LearnwareChips ids={decision.retired} nameOf={nameOf} />
            </Panel>
          )}
          <ReasonView decision={decision} nameOf={nameOf} actor={actor} />
        </div>
        <div className="min-w-0 space-y-6">
          {children}
          <Record decision={decision} nameOf={nameOf} />
          <Panel title="Reading this page">
            <p className="text-sm leading-relaxed text-muted">
              Every added model brings a <strong className="font-medium text-ink">task</strong>: a sketch of
              its training table, with its own predictions there. Another model&apos;s{" "}
              <strong className="font-medium text-ink">loss</strong> on that task is how far it is from those
              predictions. It <strong className="font-medium text-ink">handles</strong> the task when the loss
              is within the limit. True labels come in only through{" "}
              <strong className="font-medium text-ink">trials</strong>: scores that people measure on their
              own rows.
            </p>
          </Panel>
        </div>
      </div>
    </div>
  );
}
