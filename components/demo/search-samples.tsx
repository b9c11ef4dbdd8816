"use client";

import type { ReactNode } from "react";
import { getSearchSampleAction } from "@/app/actions/demo";
import { unwrap } from "@/components/ui/unwrap";
import { csvFile, SampleOffer } from "./sample-offer";

export function SearchSamples({ onPick }: { onPick(table: File): void }): ReactNode {
  async function pick(): Promise<void> {
    const { name, table } = await unwrap(getSearchSampleAction());
    onPick(csvFile(name, table));
  }
  return (
    <SampleOffer
      question="No table at hand? Try a sample:"
      choices={[{ label: "Diamonds of about one carat", pick }]}
    />
  );
}
