"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { type UploadFiles, UploadSamples } from "@/components/demo/upload-samples";
import type { SpaceOption } from "@/components/space/space-option";
import type { Submission } from "@/lib/server/learnwares/submit-upload";
import { BatchList } from "./batch-list";
import { CardStep } from "./card-step";
import { FilesStep } from "./files-step";
import { ModelStep } from "./model-step";
import { SendStep } from "./send-step";
import { SpaceStep } from "./space-step";
import { Submit } from "./submit";
import { TableStep } from "./table-step";
import { TrialStep } from "./trial-step";
import { useBatch } from "./use-batch";
import { useUpload } from "./use-upload";

interface Props {
  spaces: SpaceOption[];
  initialSpace: string | undefined;
  /** Whether the dock has a demo to take sample files from. */
  samples: boolean;
}

export function UploadJourney({ spaces, initialSpace, samples }: Props): ReactNode {
  const router = useRouter();
  const batch = useBatch();
  const upload = useUpload(batch.current, spaces, initialSpace);
  const { files, rehearsal, destination } = upload;
  const { plan, modelSource } = files;
  const model = files.model.value;

  // Submitting all holds only for the models that were dropped when it was asked for.
  const [allOf, submitAllOf] = useState<unknown>();
  const automatic = allOf === batch.dropped && modelSource !== undefined;
  const stop = (): void => submitAllOf(undefined);
  const waiting = batch.entries.filter(({ outcome }) => !outcome).length;

  const [sample, setSample] = useState<File>();
  function takeSample({ model, table, heldOut, space }: UploadFiles): void {
    batch.drop("model", [model]);
    batch.drop("table", [table]);
    batch.drop("heldOut", [heldOut]);
    destination.choose(space);
    setSample(model);
    if (!spaces.some(({ name }) => name === space)) router.refresh();
  }

  function goOn(submission: Submission): void {
    batch.amend(modelSource!, { outcome: submission });
    destination.choose(submission.space);
    // The space may be new, and its kernel and its count of models move on.
    router.refresh();
  }

  return (
    // Whoever changes something wants to see the result before it is sent.
    <div className="space-y-6" onChangeCapture={() => (stop(), setSample(undefined))}>
      <FilesStep batch={batch} files={files}>
        {samples && <UploadSamples onPick={takeSample} />}
      </FilesStep>
      {batch.several && batch.entries.length > 0 && (
        <BatchList batch={batch} task={upload.remaining.at(0)} onStop={automatic ? stop : undefined} />
      )}
      {plan && model && modelSource && (
        <>
          <TableStep files={files} model={model} plan={plan} fit={destination.fit} />
          <ModelStep
            files={files}
            model={model}
            plan={plan}
            rehearsal={rehearsal}
            spaceClasses={destination.space?.classes ?? []}
          />
          <SpaceStep spaces={spaces} destination={destination} plan={plan} />
          <TrialStep batch={batch} heldOut={upload.heldOut} task={model.task} />
          <CardStep card={upload.card} />
          <SendStep file={modelSource.file} upload={upload}>
            <Submit
              key={modelSource.id}
              file={modelSource.file}
              upload={upload}
              beckon={modelSource.file === sample}
              series={
                batch.entries.length > 1
                  ? { waiting, automatic, submitAll: () => submitAllOf(batch.dropped), stop, goOn }
                  : undefined
              }
            />
          </SendStep>
        </>
      )}
    </div>
  );
}
