import { z } from "zod";
import type { Dock } from "../dock";
import { operation } from "../operation";
import { TEAM_IDS } from "./accounts";
import { PLANNED_UPLOADS } from "./spaces";

/** With no upload for this long, no process is filling the dock any more. */
const SILENCE_MS = 30_000;

export interface DemoStatus {
  state: "absent" | "filling" | "stopped" | "ready";
  decided: number;
  planned: number;
  /** Why it stopped, where that is known. */
  failure: string | null;
}

export async function demoStatus({ db, demo }: Dock): Promise<DemoStatus> {
  const [teams, uploads] = await Promise.all([
    db.user.aggregate({ where: { id: { in: TEAM_IDS } }, _max: { updatedAt: true } }),
    db.learnware.aggregate({
      where: { ownerId: { in: TEAM_IDS }, state: { not: "queued" } },
      _count: true,
      _max: { createdAt: true },
    }),
  ]);
  const status = { decided: uploads._count, planned: PLANNED_UPLOADS, failure: demo.failure };
  if (!teams._max.updatedAt) return { ...status, state: "absent" };
  if (status.decided >= status.planned) return { ...status, state: "ready" };
  const silence = Date.now() - Math.max(Number(teams._max.updatedAt), Number(uploads._max.createdAt));
  return { ...status, state: demo.failure || silence > SILENCE_MS ? "stopped" : "filling" };
}

export const getDemo = operation({ role: "reader", input: z.object({}) }, ({ dock }) => demoStatus(dock));
