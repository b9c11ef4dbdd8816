import { operation } from "../operation";
import { type DecisionPage, decisionPage } from "./decision-page";
import { learnwarePageSchema } from "./paged";
import { requireLearnware } from "./stored-learnware";

export const listHistory = operation(
  { role: "reader", input: learnwarePageSchema },
  async ({ dock: { db }, user }, { id, ...paging }): Promise<DecisionPage> => {
    await requireLearnware(db, user, id);
    return decisionPage(db, { learnwareId: id }, paging);
  },
);
