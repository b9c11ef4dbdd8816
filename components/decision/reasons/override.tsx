import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import type { OverrideAction } from "@/lib/dock/filter/decision";
import type { ReasonProps } from "../context";
import { Replacements } from "../replacements";

const EFFECTS: Record<OverrideAction, string> = {
  admit: "It was added without having to pass the space's conditions.",
  retire: "Searches stopped offering it, and its file was kept.",
  pin: "A pinned model stays active, whatever covers it or beats it.",
  unpin: "It can be retired again, once another model covers it or beats it.",
  withdraw: "Its file was kept, and the uploads that only it covered were decided again.",
  erase: "Its file, spec, outputs and trial were deleted for good.",
};

export function Override({
  reason: { action, note, replacements },
  actor,
  ...props
}: ReasonProps<"override"> & { actor?: string }): ReactNode {
  return (
    <>
      <Panel title={`A choice by ${actor ?? "a person"}`} description={EFFECTS[action]}>
        {note && (
          <blockquote className="border-l-2 border-accent pl-4 text-sm whitespace-pre-line">
            {note}
          </blockquote>
        )}
      </Panel>
      <Replacements {...props} replacements={replacements} />
    </>
  );
}
