import { counted } from "@/lib/dock/filter/wording";
import type { Layout } from "@/lib/dock/space/layout";

/** What a space's models do, in a few words. */
export function describeJob({ target, columns }: Layout): string {
  return `Predicts ${target} from ${counted(columns.length, "column")}`;
}
