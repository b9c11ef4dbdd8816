import { z } from "zod";
import { alignSpec } from "../../dock/spec/points";
import { specSchema } from "../../dock/spec/spec";
import { choosePanel } from "../../dock/trial/panel";
import { dataDateSchema } from "../fields";
import { type Runnable, runnablesOf } from "../learnwares/runnable";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

/** The models to score on labelled rows like a spec's. The spec is neither stored nor logged. */
export const getPanel = operation(
  { role: "reader", input: z.object({ space: z.string(), spec: specSchema, date: dataDateSchema }) },
  async ({ dock: { db, replicas }, user }, { space: name, spec, date }): Promise<Runnable[]> => {
    const space = await requireSpace(db, user, name);
    const aligned = alignSpec(spec, space.layout.columns);
    return runnablesOf(db, choosePanel(await replicas.current(space), aligned, { account: user.id, date }));
  },
);
