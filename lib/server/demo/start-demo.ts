import { z } from "zod";
import type { Dock } from "../dock";
import { DockError } from "../errors";
import { operation } from "../operation";
import { demoUser, storeDemoUser, TEAM_IDS } from "./accounts";
import { TEAMS } from "./plan";
import { DEMO_SPACES } from "./spaces";

/** Makes the demo's accounts and sets it going. `dock.demo.fill` then waits for its end. */
export async function beginDemo(dock: Dock): Promise<void> {
  const taken = await dock.db.space.findFirst({
    where: {
      name: { in: DEMO_SPACES.map(({ name }) => name) },
      demo: false,
      learnwares: { some: { ownerId: { notIn: TEAM_IDS } } },
    },
  });
  if (taken)
    throw new DockError("conflict", `The demo needs the name "${taken.name}", which another space has.`);
  for (const team of TEAMS) await storeDemoUser(dock.db, demoUser(team));
  void dock.demo.fill(dock);
}

/** Answers at once. It also takes up a demo that was cut short. */
export const startDemo = operation({ role: "admin", input: z.object({}) }, ({ dock }) => beginDemo(dock));
