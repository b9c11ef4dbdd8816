import type { Tone } from "@/components/ui/tone";
import { counted, formatLoss } from "@/lib/dock/filter/wording";
import type { StoredWhatIf } from "@/lib/server/what-if/stored-what-if";

export const WHAT_IF_STATES: Record<StoredWhatIf["state"], { label: string; tone: Tone }> = {
  proposed: { label: "Not applied", tone: "info" },
  applied: { label: "Applied", tone: "good" },
  undone: { label: "Undone", tone: "neutral" },
};

/** "measured, limit 8, at most 20 models". */
export function describeProposal({ settings, budget, loss }: StoredWhatIf): string {
  const limit =
    settings.threshold === null
      ? "automatic limit"
      : `limit ${formatLoss(settings.threshold, settings.loss ?? loss)}`;
  return `${settings.policy}, ${limit}${budget === null ? "" : `, at most ${counted(budget, "model")}`}`;
}
