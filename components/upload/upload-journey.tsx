"use client";

import { type ReactNode, useState } from "react";
import type { SpaceOption } from "@/components/space/space-option";
import { useSpec } from "@/components/table/use-spec";
import { cardSchema, learnwareNameSchema } from "@/lib/server/fields";
import { type CardDraft, CardStep } from "./card-step";
import { FilesStep } from "./files-step";
import { ModelStep } from "./model-step";
import { SendStep } from "./send-step";
import { SpaceStep } from "./space-step";
import { TableStep } from "./table-step";
import { useDestination } from "./use-destination";
import { useFiles } from "./use-files";
import { type RehearsalState, useRehearsal } from "./use-rehearsal";

const TO_CONFIRM: Record<keyof RehearsalState["confirmations"], string> = {
  inputs: "Confirm the model's inputs in step 3.",
  classes: "Confirm the model's classes in step 3.",
  categories: "Confirm the model's category codes in step 3.",
  accuracy: "Correct or confirm the model's poor result in step 3.",
  disclosure: "Confirm that you may share what the model file holds.",
};

export function UploadJourney({
  spaces,
  initialSpace,
}: {
  spaces: SpaceOption[];
  initialSpace: string | undefined;
}): ReactNode {
  const files = useFiles(spaces);
  const rehearsal = useRehearsal(files);
  const destination = useDestination(files, spaces, initialSpace);
  const { space, layout, draft } = destination;
  const spec = useSpec(files.table, layout && { columns: layout.columns, kernel: space?.kernel ?? null });
  const [typed, setTyped] = useState<Partial<CardDraft>>({});

  const { plan, modelSource } = files;
  const model = files.model.value;
  const filesStep = <FilesStep files={files} />;
  if (!plan || !model || !modelSource) return <>{filesStep}</>;

  const { file } = modelSource;
  const form = {
    name: file.name.replace(/(?<=.)\.[^.]+$/, ""),
    description: "",
    tags: "",
    licence: "",
    ...typed,
  };
  const name = learnwareNameSchema.safeParse(form.name);
  const card = cardSchema.safeParse({ ...form, tags: form.tags.split(",").filter((tag) => tag.trim()) });
  const { signature, confirmations } = rehearsal;
  const details =
    layout && spec.value && signature && name.success && card.success
      ? {
          space: space?.name ?? { name: draft.name, description: draft.description, layout },
          name: name.data,
          card: card.data,
          signature,
          spec: spec.value,
        }
      : undefined;
  const remaining = [
    !rehearsal.work.value && "The model must first run on your rows, in step 3.",
    signature?.classes?.some((label) => label.trim() === "") && "Give every class a label in step 3.",
    ...Object.entries(TO_CONFIRM).map(([what, task]) => {
      const { needed, given } = confirmations[what as keyof typeof TO_CONFIRM];
      return needed && !given && task;
    }),
    destination.fit?.obstacles.length
      ? "Choose a space that fits, or create one, in step 4."
      : destination.fault,
    name.error?.issues[0].message,
    card.error && "Give at most 20 tags, of up to 40 characters each.",
    layout && !spec.value && "The spec must first be built.",
  ].filter((task) => typeof task === "string");

  return (
    <>
      {filesStep}
      <TableStep files={files} model={model} plan={plan} fit={destination.fit} />
      <ModelStep
        files={files}
        model={model}
        plan={plan}
        rehearsal={rehearsal}
        spaceClasses={space?.classes ?? []}
      />
      <SpaceStep spaces={spaces} destination={destination} plan={plan} />
      <CardStep card={form} onChange={(changes) => setTyped({ ...typed, ...changes })} />
      <SendStep file={file} rehearsal={rehearsal} spec={spec} details={details} remaining={remaining} />
    </>
  );
}
