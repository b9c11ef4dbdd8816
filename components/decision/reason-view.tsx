import type { ReactNode } from "react";
import type { Explained } from "./context";
import { BetterInTrial } from "./reasons/better-in-trial";
import { Covered, NearCopy, NewerVersion, SparseSpec } from "./reasons/covered";
import { Disagrees } from "./reasons/disagrees";
import { NoBetterThanConstant } from "./reasons/no-better-than-constant";
import { Outperformed } from "./reasons/outperformed";
import { Override } from "./reasons/override";
import { SpecDistance } from "./reasons/spec-distance";
import { Uncovered } from "./reasons/uncovered";
import { Erased, Invalid, Unfiltered } from "./reasons/without-figures";

/** The evidence for each kind of reason. It is declared to return an element, so that a new kind cannot be left out. */
export function ReasonView(props: Explained & { actor?: string }): Exclude<ReactNode, undefined> {
  const { reason } = props.decision;
  switch (reason.kind) {
    case "covered":
      return <Covered {...props} reason={reason} />;
    case "near-copy":
      return <NearCopy {...props} reason={reason} />;
    case "newer-version":
      return <NewerVersion {...props} reason={reason} />;
    case "sparse-spec":
      return <SparseSpec {...props} reason={reason} />;
    case "better-in-trial":
      return <BetterInTrial {...props} reason={reason} />;
    case "uncovered":
      return <Uncovered {...props} reason={reason} />;
    case "disagrees":
      return <Disagrees {...props} reason={reason} />;
    case "no-better-than-constant":
      return <NoBetterThanConstant {...props} reason={reason} />;
    case "outperformed":
      return <Outperformed {...props} reason={reason} />;
    case "override":
      return <Override {...props} reason={reason} />;
    case "spec-distance":
      return <SpecDistance {...props} reason={reason} />;
    case "unfiltered":
      return <Unfiltered />;
    case "invalid":
      return <Invalid />;
    case "erased":
      return <Erased />;
  }
}
