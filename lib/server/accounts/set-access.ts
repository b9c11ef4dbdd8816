import { operation } from "../operation";
import { accessSchema, writeRule } from "./access";

/** What is left out is closed. */
export const setAccess = operation(
  { role: "admin", input: accessSchema },
  ({ dock }, access): Promise<void> => writeRule(dock.db, "access", access),
);
