import { Pause, Play, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { ToldLine } from "@/components/admin/told-line";
import { fullName } from "@/components/learnware/naming";
import { Button } from "@/components/ui/button";
import { Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Progress } from "@/components/ui/progress";
import { useViewState } from "@/components/ui/use-view-state";
import { formatCount } from "@/lib/dock/filter/wording";
import type { Fate } from "./replay";
import type { Replaying } from "./use-replay";

const STEP_MS = 700;

function Player({ step, steps }: Pick<Replaying, "step" | "steps">): ReactNode {
  const [, setView] = useViewState();
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (step < steps ? setView({ step: step + 1 }) : setPlaying(false)), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, steps, setView]);
  function play(): void {
    if (!playing && step === steps) setView({ step: 1 });
    setPlaying(!playing);
  }
  return (
    <div className="flex items-center gap-3 text-xs text-muted tabular-nums">
      <Button small aria-label={playing ? "Pause" : "Play"} className="text-ink" onClick={play}>
        {playing ? <Pause /> : <Play />}
      </Button>
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={steps}
        value={step}
        onChange={({ target }) => setView({ step: target.value })}
        className="h-6 min-w-0 flex-1"
      />
      Step {step} of {steps}
    </div>
  );
}

export function ReplayPanel({ decision: { data, error }, fates, step, steps }: Replaying): ReactNode {
  const [, setView] = useViewState();
  const walk = data?.walk;
  const count = (...wanted: Fate[]): number =>
    [...fates!.values()].filter((fate) => wanted.includes(fate)).length;
  const [measured, pruned, skipped] = fates
    ? [count("measured", "pruned"), count("pruned"), count("skipped")]
    : walk
      ? [walk.visited, walk.pruned.length, walk.tasks - walk.visited]
      : [];
  return (
    <Panel
      title={data ? `Replay of ${fullName(data.learnware)}` : "Replay"}
      action={
        <Button
          small
          variant="quiet"
          aria-label="End the replay"
          className="-m-1"
          onClick={() => setView({ decision: undefined, step: undefined })}
        >
          <X />
        </Button>
      }
    >
      {error ? (
        <Notice tone="bad">{error.message}</Notice>
      ) : (
        !data && <Progress label="Loading the decision" />
      )}
      {steps > 1 && <Player step={step} steps={steps} />}
      {walk && (
        <Facts
          facts={[
            ["Tasks measured", `${formatCount(measured!)} of ${formatCount(walk.tasks)}`],
            ["Branches pruned", formatCount(pruned!)],
            ["Tasks skipped", formatCount(skipped!)],
          ]}
        />
      )}
      {data && !fates && (
        <Notice tone="neutral">
          {walk
            ? `The tree has been rebuilt since this decision, which was made in epoch ${data.epoch}. Its figures stand, but today's branches are not the ones that it walked.`
            : "This decision did not need the tree."}
        </Notice>
      )}
      {data && <ToldLine decision={{ ...data, learnware: data.learnware.id }} />}
    </Panel>
  );
}
