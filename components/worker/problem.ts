import type { Recipe } from "@/lib/dock/model/export-help";
import type { Ambiguity } from "@/lib/dock/table/ambiguity";

/** Why the worker could not do something. Plain data, since an error loses its fields between threads. */
export interface Problem {
  message: string;
  /** The file can be read in several ways, and the user can say which. */
  ambiguity?: Pick<Ambiguity, "option" | "choices">;
  /** Python that exports the model in a format that the dock reads. */
  recipes?: readonly Recipe[];
  /** A spec file has this many columns, and no names for them. */
  unnamedColumns?: number;
  /** The work did not finish, and can be tried again as it is. */
  interrupted?: boolean;
}
