import { writeRule } from "../accounts/access";
import { operation } from "../operation";
import { quotasSchema } from "./quota-schema";

export const setQuotas = operation(
  { role: "admin", input: quotasSchema },
  ({ dock }, quotas): Promise<void> => writeRule(dock.db, "quotas", quotas),
);
