import type { Tone } from "@/components/ui/tone";
import type { Decision } from "@/lib/dock/filter/decision";
import type { LossName, PolicyName } from "@/lib/dock/space/settings";

export const OUTCOMES: Record<Decision["outcome"], { label: string; tone: Tone }> = {
  admitted: { label: "Added", tone: "good" },
  rejected: { label: "Not added", tone: "warn" },
  retired: { label: "Retired", tone: "neutral" },
  held: { label: "Held", tone: "warn" },
  failed: { label: "Failed", tone: "bad" },
  pinned: { label: "Pinned", tone: "info" },
  unpinned: { label: "Unpinned", tone: "neutral" },
  erased: { label: "Erased", tone: "neutral" },
};

export const LOSS_LABELS: Record<LossName, string> = {
  rmse: "Root mean squared difference",
  "relative-rmse": "Difference relative to the task's spread",
  "error-rate": "Share of classes that differ",
  probability: "Difference in probabilities",
};

export const POLICY_LABELS: Record<PolicyName, string> = {
  measured: "Keep what nothing covers or beats in trials",
  coverage: "Keep what nothing covers",
  "brute-force": "Keep what nothing covers, by full scan",
  "similar-spec": "Keep models with new data",
  none: "Keep everything",
};
