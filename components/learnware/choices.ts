import type { Overview } from "@/lib/server/learnwares/get-overview";

// Which controls a page offers. The operations check again, and have the last word.

const isOut = ({ state }: Overview): boolean => ["rejected", "retired", "held"].includes(state);

/** It ran, and its space still knows it. */
export const isValid = ({ state, erased }: Overview): boolean =>
  state !== "queued" && state !== "failed" && !erased;

export const hasFile = (learnware: Overview): boolean => isValid(learnware) && !learnware.purgedAt;

export const isRestorable = (learnware: Overview): boolean => isOut(learnware) && hasFile(learnware);

export const isAppealable = (learnware: Overview): boolean =>
  learnware.viewer.owner && isRestorable(learnware);

export const isPurgeable = ({ state, purgedAt }: Overview): boolean =>
  ["rejected", "retired", "failed"].includes(state) && !purgedAt;

export const isManageable = ({ viewer, state, erased }: Overview): boolean =>
  (viewer.owner || viewer.admin) && state !== "queued" && !erased;
