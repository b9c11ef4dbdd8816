import type { SpaceOption } from "@/components/space/space-option";
import { type SpecState, useSpec } from "@/components/table/use-spec";
import type { UploadDetails } from "./send-upload";
import type { Entry } from "./use-batch";
import { type CardState, useCard } from "./use-card";
import { type Destination, useDestination } from "./use-destination";
import { type Files, useFiles } from "./use-files";
import { type HeldOut, useHeldOut } from "./use-held-out";
import { type RehearsalState, useRehearsal } from "./use-rehearsal";

const TO_CONFIRM: Record<keyof RehearsalState["confirmations"], string> = {
  inputs: "Confirm the model's inputs in step 3.",
  classes: "Confirm the model's classes in step 3.",
  categories: "Confirm the model's category codes in step 3.",
  accuracy: "Correct or confirm the model's poor result in step 3.",
  disclosure: "Confirm that you may share what the model file holds.",
};

export interface Upload {
  files: Files;
  rehearsal: RehearsalState;
  destination: Destination;
  spec: SpecState;
  heldOut: HeldOut;
  card: CardState;
  details: UploadDetails | undefined;
  /** What the developer must still do. */
  remaining: string[];
}

/** All that is known of one model on its way to the dock. */
export function useUpload(
  entry: Partial<Entry>,
  spaces: SpaceOption[],
  initialSpace: string | undefined,
): Upload {
  const files = useFiles(entry.model, entry.table, spaces);
  const rehearsal = useRehearsal(files);
  const { signature, confirmations } = rehearsal;
  const destination = useDestination(files, spaces, initialSpace);
  const { space, layout, draft } = destination;
  const spec = useSpec(files.table, layout && { columns: layout.columns, kernel: space?.kernel ?? null });
  const heldOut = useHeldOut(
    entry.heldOut,
    files,
    destination,
    rehearsal.work.value && signature,
    spec.value,
  );
  const card = useCard(entry.model);

  const details = layout &&
    spec.value &&
    signature &&
    card.value && {
      space: space?.name ?? {
        name: draft.name,
        description: draft.description,
        private: draft.private,
        layout,
      },
      ...card.value,
      ...(heldOut.date.value !== undefined && { date: heldOut.date.value }),
      ...(heldOut.report && { report: heldOut.report }),
      signature,
      spec: spec.value,
    };
  const remaining = [
    !files.plan && "It needs a model file and a training table that can be read, in step 1.",
    !rehearsal.work.value && "The model must first run on your rows, in step 3.",
    signature?.classes?.some((label) => label.trim() === "") && "Give every class a label in step 3.",
    ...Object.entries(TO_CONFIRM).map(([what, task]) => {
      const { needed, given } = confirmations[what as keyof typeof TO_CONFIRM];
      return needed && !given && task;
    }),
    destination.fault,
    heldOut.fault,
    card.fault,
    layout && !spec.value && "The spec must first be built.",
  ].filter((task) => typeof task === "string");
  return { files, rehearsal, destination, spec, heldOut, card, details, remaining };
}
