import { sum } from "d3-array";
import { z } from "zod";
import { proposalSchema } from "../../dock/filter/what-if";
import { callAside } from "../engine/aside";
import { operation } from "../operation";
import { checkSettings } from "../spaces/check-settings";
import { requireSpace } from "../spaces/stored-space";
import { parseWhatIf, type StoredWhatIf } from "./stored-what-if";

const DEADLINE_MS = 30 * 60_000;
const KEPT_MS = 7 * 86_400_000;

/** Works out what other settings or a size budget would keep. The space is unchanged until it is applied. */
export const runWhatIf = operation(
  { role: "admin", input: proposalSchema.extend({ space: z.string() }) },
  async ({ dock: { db, whatIfThread }, user }, { space, ...proposal }): Promise<StoredWhatIf> => {
    const { id: spaceId, layout } = await requireSpace(db, user, space);
    checkSettings(layout, proposal.settings);
    const forecast = await callAside(
      (signal) => whatIfThread.call("whatIf", { ...proposal, spaceId }, signal),
      "This what-if takes more time or memory than the dock allows.",
      DEADLINE_MS,
    );
    await db.whatIf.deleteMany({
      where: { appliedBy: null, createdAt: { lt: new Date(Date.now() - KEPT_MS) } },
    });
    const rows = await db.learnware.findMany({ where: { spaceId }, select: { id: true, bytes: true } });
    const bytes = new Map(rows.map((row) => [row.id, row.bytes]));
    const bytesSaved =
      sum(forecast.retire, (id) => bytes.get(id)) - sum(forecast.admit, (id) => bytes.get(id));
    return parseWhatIf(
      await db.whatIf.create({ data: { spaceId, forecast: JSON.stringify({ ...forecast, bytesSaved }) } }),
    );
  },
);
