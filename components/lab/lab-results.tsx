"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { CopyBlock } from "@/components/ui/copy-block";
import { Disclosure } from "@/components/ui/disclosure";
import { FileDrop } from "@/components/ui/file-drop";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/lib/dock/filter/wording";
import { parseResults, type Results } from "@/lib/lab/experiments/results";
import { ResultsView } from "./results-view";

/** Shows the `recorded` results until a file is dropped. The file is read in the browser and sent nowhere. */
export function LabResults({ recorded }: { recorded: Results }): ReactNode {
  const [opened, setOpened] = useState<{ file: File; results: Results }>();
  const [fault, setFault] = useState<string>();
  async function open(file: File): Promise<void> {
    try {
      setOpened({ file, results: await parseResults(file, file.name) });
      setFault(undefined);
    } catch (error) {
      setFault((error as Error).message);
    }
  }
  return (
    <>
      <Disclosure summary="Show results of your own">
        <div className="grid gap-4 md:grid-cols-2 [&>*]:min-w-0">
          <FileDrop
            label="Results file"
            hint="It stays in your browser."
            file={opened?.file}
            found={opened && counted(opened.results.corpora.length, "corpus", "corpora")}
            onFile={open}
          />
          <CopyBlock
            label="Make one from your own corpora"
            text="dock experiments CORPUS... --out experiments.json"
          />
        </div>
      </Disclosure>
      {fault && <Notice tone="bad">{fault}</Notice>}
      <p role="status" className="flex min-h-8 flex-wrap items-center gap-x-3 text-sm">
        {opened
          ? `Showing ${opened.file.name}.`
          : "Showing the results that were recorded with this release, on public data sets."}
        {opened && (
          <Button small onClick={() => setOpened(undefined)}>
            Show the recorded results
          </Button>
        )}
      </p>
      <ResultsView results={opened?.results ?? recorded} />
    </>
  );
}
