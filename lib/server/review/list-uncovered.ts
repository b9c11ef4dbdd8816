import { z } from "zod";
import { uncoveredTasks } from "../../dock/filter/succession";
import { operation } from "../operation";
import { type Page, pageOf, pagingShape } from "../paging";
import { requireSpace } from "../spaces/stored-space";
import { type Case, casesOf } from "./case";

/** The learnwares whose tasks a person's action left without a model, oldest first. */
export const listUncovered = operation(
  { role: "admin", input: z.object({ space: z.string(), ...pagingShape }) },
  async ({ dock: { db, replicas }, user }, { space, ...paging }): Promise<Page<Case>> => {
    const tasks = uncoveredTasks(await replicas.current(await requireSpace(db, user, space)));
    const items = await casesOf(
      db,
      pageOf(
        tasks.map((id) => ({ id })),
        paging,
      ).map(({ id }) => id),
    );
    return { items, ...paging, total: tasks.length };
  },
);
