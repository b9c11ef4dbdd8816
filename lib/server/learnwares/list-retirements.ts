import { z } from "zod";
import { DAY } from "../../dock/time";
import { operation } from "../operation";
import { pagingShape } from "../paging";
import { visibleTo } from "../spaces/stored-space";
import { type DecisionPage, decisionPage } from "./decision-page";

/** The decisions of the last `days` that retired one of the caller's learnwares, if it is still retired. */
export const listRetirements = operation(
  { role: "reader", input: z.object({ days: z.int().min(1).max(3650), ...pagingShape }) },
  ({ dock: { db }, user }, { days, ...paging }): Promise<DecisionPage> =>
    decisionPage(
      db,
      {
        outcome: "retired",
        createdAt: { gte: new Date(Date.now() - days * DAY) },
        learnware: { ownerId: user.id, state: "retired", erasedEvent: null, space: visibleTo(user) },
      },
      paging,
    ),
);
