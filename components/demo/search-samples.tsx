"use client";

import type { ReactNode } from "react";
import { getSearchSampleAction } from "@/app/actions/demo";
import { unwrap } from "@/components/ui/unwrap";
import { csvFile, SampleOffer } from "./sample-offer";

export interface SearchFiles {
  table: File;
  labelled: File;
  space: string;
}

export function SearchSamples({ onPick }: { onPick(files: SearchFiles): void }): ReactNode {
  async function pick(): Promise<void> {
    const { name, table, labelled, space } = await unwrap(getSearchSampleAction());
    onPick({ space, table: csvFile(name, table), labelled: csvFile(`${name}-priced`, labelled) });
  }
  return (
    <SampleOffer
      question="No table at hand? Try a sample:"
      choices={[{ label: "Diamonds of about one carat", pick }]}
    />
  );
}
