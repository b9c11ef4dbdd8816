import { z } from "zod";
import { alignSpec } from "../../dock/spec/points";
import { specSchema } from "../../dock/spec/spec";
import { trialReportSchema } from "../../dock/trial/report";
import { queueEvent } from "../engine/events";
import { type Settled, settle } from "../engine/settle";
import { DockError } from "../errors";
import { dataDateSchema } from "../fields";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import { checkReport } from "./check-report";

const inputSchema = z.object({
  space: z.string(),
  spec: specSchema,
  report: trialReportSchema,
  date: dataDateSchema,
});

/** Stores a user's scores with the spec of their rows. Nothing calls it but their own choice. */
export const shareTrial = operation(
  { role: "reader", input: inputSchema },
  async ({ dock, user }, { space: name, spec, report, date }): Promise<Settled> => {
    const space = await requireSpace(dock.db, user, name);
    if (report.scores.length < 2)
      throw new DockError("invalid", "A trial has to compare at least two models.");
    await checkReport(dock.db, space, report);
    const event = await queueEvent(dock.db, space.id, user.id, {
      kind: "trial",
      date,
      spec: alignSpec(spec, space.layout.columns),
      report: { ...report, own: null },
    });
    return settle(dock, space.id, event);
  },
);
