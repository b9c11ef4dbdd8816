"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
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
}

export function UploadJourney({ spaces, initialSpace }: Props): ReactNode {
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

  function goOn(submission: Submission): void {
    batch.amend(modelSource!, { outcome: submission });
    destination.choose(submission.space);
    // The space may be new, and its kernel and its count of models move on.
    router.refresh();
  }

  return (
    // Whoever changes something wants to see the result before it is sent.
    <div className="space-y-6" onChangeCapture={stop}>
      <FilesStep batch={batch} files={files} />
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
              beckon={false}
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
