"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { CopyBlock } from "@/components/ui/copy-block";
import { formatBytes } from "@/components/ui/format";
import { Tabs } from "@/components/ui/tabs";
import { useHydrated } from "@/components/ui/use-hydrated";
import { useWork, WorkbenchProvider } from "@/components/worker/use-work";
import { WorkStatus } from "@/components/worker/work-status";
import type { Overview } from "@/lib/server/learnwares/get-overview";
import type { Runnable } from "@/lib/server/learnwares/runnable";
import { httpSnippet, predictSnippet, pullSnippet } from "./snippets";

type Props = { learnware: Overview & Runnable };

/** A larger file is downloaded only when asked for. */
const SMALL_FILE_BYTES = 8 * 2 ** 20;

function Python({ learnware }: Props): ReactNode {
  const [wanted, setWanted] = useState(learnware.bytes <= SMALL_FILE_BYTES);
  const file = learnware.fileName;
  const dates = learnware.layout.columns.flatMap(({ name, type }) => (type === "date" ? name : []));
  const work = useWork(
    ["python", learnware.id],
    wanted && ((bench) => bench.writeSnippet(learnware, dates, file)),
  );
  return (
    <>
      <p className="text-sm text-muted">
        Download the model, <code>{file}</code>, and save it beside this script. It reads columns and
        categories as the dock does, so it gives the same predictions.
      </p>
      {!wanted && (
        <Button onClick={() => setWanted(true)}>
          Read the model ({formatBytes(learnware.bytes)}) and write the script
        </Button>
      )}
      <WorkStatus
        work={work}
        label="Reading the model to write its script"
        failure="No script could be written"
      />
      {work.value && <CopyBlock label="predict.py" text={work.value} />}
    </>
  );
}

export function SnippetTabs({ learnware }: Props): ReactNode {
  const origin = useHydrated() ? location.origin : "";
  const tokens = (
    <p className="text-sm text-muted">
      Make a token on{" "}
      <Link href="/account" prefetch={false} className="link">
        your account&apos;s page
      </Link>
      . The number {learnware.id} always gives this very file, whatever the dock decides later.
    </p>
  );
  const commands = (
    <>
      {tokens}
      <CopyBlock label="Predict a table" text={predictSnippet(learnware, origin)} />
      <CopyBlock label="Download the original file" text={pullSnippet(learnware)} />
    </>
  );
  const request = (
    <>
      {tokens}
      <CopyBlock label="Download the original file" text={httpSnippet(learnware, origin)} />
    </>
  );
  return (
    <WorkbenchProvider>
      <Tabs
        label="Ways to use it"
        name="with"
        tabs={[
          { value: "dock", label: "Command line", content: commands },
          { value: "python", label: "Python", content: <Python learnware={learnware} /> },
          { value: "http", label: "HTTP", content: request },
        ]}
      />
    </WorkbenchProvider>
  );
}
