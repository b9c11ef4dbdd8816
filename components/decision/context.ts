import type { Decision, Reason } from "@/lib/dock/filter/decision";
import type { NameOf } from "@/lib/dock/filter/sentence";

/** What every part of an explanation gets. */
export interface Explained {
  decision: Decision;
  nameOf: NameOf;
}

/** What the component for one kind of reason gets. */
export type ReasonProps<Kind extends Reason["kind"]> = Explained & {
  reason: Extract<Reason, { kind: Kind }>;
};
