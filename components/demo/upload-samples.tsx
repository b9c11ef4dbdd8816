"use client";

import type { ReactNode } from "react";
import { getUploadSampleAction } from "@/app/actions/demo";
import { unwrap } from "@/components/ui/unwrap";
import { csvFile, SampleOffer } from "./sample-offer";

export interface UploadFiles {
  model: File;
  table: File;
  heldOut: File;
  space: string;
  target: string;
  name: string;
}

export function UploadSamples({ onPick }: { onPick(files: UploadFiles): void }): ReactNode {
  async function pick(kind: "covered" | "new"): Promise<void> {
    const { model, table, heldOut, ...sample } = await unwrap(getUploadSampleAction({ kind }));
    onPick({
      ...sample,
      model: new File([model], `${sample.name}.txt`, { type: "text/plain" }),
      table: csvFile(`${sample.name}-training`, table),
      heldOut: csvFile(`${sample.name}-held-out`, heldOut),
    });
  }
  return (
    <SampleOffer
      question="No model at hand? Try a sample:"
      choices={[
        { label: "One like a kept model", pick: () => pick("covered") },
        { label: "One that adds something", pick: () => pick("new") },
      ]}
    />
  );
}
