import { type ReactNode, useEffect, useRef } from "react";
import { Empty } from "@/components/ui/empty";
import { Step } from "@/components/ui/step";
import type { SpaceSearch } from "@/lib/server/search/search-space";
import { MatchRow } from "./match-row";

export function Results({ result: { matches, learnwares } }: { result: SpaceSearch }): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  // The results appear below the button, and mostly out of sight.
  useEffect(() => {
    top.current!.focus({ preventScroll: true });
    top.current!.scrollIntoView();
  }, []);
  return (
    <div ref={top} tabIndex={-1}>
      <Step
        number={4}
        title="Models for your data"
        description="Best first. A model is likelier to suit you when it was trained on data like yours, and a distance of 0 means the same data."
      >
        {matches.length === 0 ? (
          <Empty title="This space has no active model">
            Choose another space, or search again once its uploads are decided.
          </Empty>
        ) : (
          <ol aria-label="Ranked models" className="divide-y rounded-lg border">
            {matches.map((match, at) => (
              <MatchRow
                key={match.learnware}
                rank={at + 1}
                match={match}
                learnware={learnwares[match.learnware]}
              />
            ))}
          </ol>
        )}
      </Step>
    </div>
  );
}
