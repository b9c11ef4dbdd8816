import type { Tone } from "@/components/ui/tone";
import type { State } from "@/lib/server/learnwares/summary";

export { fullName, nameFrom } from "@/lib/server/learnwares/full-name";

export const STATES: Record<State, { label: string; tone: Tone }> = {
  active: { label: "Active", tone: "good" },
  rejected: { label: "Not added", tone: "warn" },
  retired: { label: "Retired", tone: "neutral" },
  held: { label: "Held", tone: "warn" },
  queued: { label: "Queued", tone: "info" },
  failed: { label: "Failed", tone: "bad" },
};

/** Without an event, the decision on its upload. */
export const decisionPath = (learnware: number, event?: number): string =>
  `/learnwares/${learnware}/decision${event === undefined ? "" : `?event=${event}`}`;

/** The pages above a learnware's. */
export const spaceTrail = (space: string | null): { href: string; label: string }[] => [
  { href: "/spaces", label: "Spaces" },
  ...(space === null ? [] : [{ href: `/spaces/${space}`, label: space }]),
];
