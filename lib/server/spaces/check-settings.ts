import type { Layout, TaskKind } from "../../dock/space/layout";
import type { LossName, Settings } from "../../dock/space/settings";
import { DockError } from "../errors";

export const TASK_OF_LOSS: Record<LossName, TaskKind> = {
  rmse: "regression",
  "relative-rmse": "regression",
  "error-rate": "classification",
  probability: "classification",
};

/** Refuses settings that a space of this layout could not work under. */
export function checkSettings({ task, columns }: Layout, { loss, kernel }: Settings): void {
  if (loss && TASK_OF_LOSS[loss] !== task) {
    throw new DockError(
      "invalid",
      `The loss "${loss}" is for ${TASK_OF_LOSS[loss]}, and this space does ${task}.`,
    );
  }
  if (kernel && (kernel.centres.length !== columns.length || kernel.scales.length !== columns.length)) {
    throw new DockError(
      "invalid",
      `The kernel needs a centre and a scale for each of the ${columns.length} columns.`,
    );
  }
}
