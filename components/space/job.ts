import { counted } from "@/lib/dock/filter/wording";
import type { Layout } from "@/lib/dock/space/layout";

/** What a space's models do, in a few words. */
export function describeJob({ task, target, columns }: Layout): string {
  return `Predicts ${task === "regression" ? "the value" : "the class"} of ${target} from ${counted(columns.length, "column")}`;
}
