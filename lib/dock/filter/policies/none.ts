import type { Policy } from "../policy";

/** The paper's NoFilter. */
export const none: Policy = async () => ({
  outcome: "admitted",
  reason: { kind: "unfiltered" },
  retired: [],
});
