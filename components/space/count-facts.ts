import { sum } from "d3-array";
import { formatCount } from "@/lib/dock/filter/wording";
import type { SpaceSummary } from "@/lib/server/spaces/summary";

/** A space's headline counts. The note on the first accounts for the uploads that are in none of the others. */
export function countFacts(counts: SpaceSummary["counts"]): [label: string, value: string, note: string][] {
  const others = (["queued", "held", "failed"] as const).filter((state) => counts[state] > 0);
  return [
    [
      "Uploaded",
      formatCount(sum(Object.values(counts))),
      others.map((state) => `${formatCount(counts[state])} ${state}`).join(", "),
    ],
    ["Active", formatCount(counts.active), "offered in searches"],
    ["Not added", formatCount(counts.rejected), "covered on arrival"],
    ["Retired", formatCount(counts.retired), "replaced or taken out"],
  ];
}
