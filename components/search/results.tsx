import { max } from "d3-array";
import { type ReactNode, useState } from "react";
import type { WayState } from "@/components/reuse/use-way";
import { Button } from "@/components/ui/button";
import { Step } from "@/components/ui/step";
import { MAX_MEMBERS } from "@/lib/dock/reuse/members";
import type { Found } from "./found";
import { MatchRow } from "./match-row";
import { Misfit } from "./misfit";
import { SideBySide } from "./side-by-side";

const STEP = 5;

interface Props {
  found: Found;
  state: WayState;
  onUse: (model: number) => void;
}

export function Results({ found, state: { ticked, tick }, onUse }: Props): ReactNode {
  const { matches, misfit } = found;
  const [count, setCount] = useState(STEP);
  const shown = matches.slice(0, count);
  const worst = max(shown, ({ expected }) => expected?.high);
  const figures =
    worst !== undefined
      ? "The expected loss comes from others' trials, and its range is meant to hold nine times in ten."
      : found.spec.columns.length < found.space.layout.columns.length
        ? "No loss is promised, since trials had columns that you lack."
        : misfit.length === 0 && "Too few trials stand behind them to say what loss to expect.";
  return (
    <Step
      number={4}
      title="Models for your data"
      description={
        <>
          Best first, with a margin against models that are little tried. {figures} Tick some to compare them
          with your data, column by column.
        </>
      }
    >
      <Misfit blames={misfit} />
      <ol aria-label="Ranked models" className="divide-y rounded-lg border">
        {shown.map((match, at) => (
          <MatchRow
            key={match.learnware}
            found={found}
            rank={at + 1}
            worst={worst}
            ticked={ticked.includes(match.learnware)}
            full={ticked.length === MAX_MEMBERS}
            onTick={() => tick(match.learnware)}
            onUse={() => onUse(match.learnware)}
          />
        ))}
      </ol>
      {count < matches.length && (
        <Button small variant="quiet" onClick={() => setCount(count + STEP)}>
          Show more models
        </Button>
      )}
      {ticked.length > 0 && <SideBySide found={found} ids={ticked} onUse={onUse} />}
    </Step>
  );
}
