import { useIsFetching } from "@tanstack/react-query";
import Link from "next/link";
import { type ReactNode, useEffect, useRef } from "react";
import { decisionPath } from "@/components/learnware/naming";
import { StateBadge } from "@/components/learnware/state-badge";
import { useUploadStatus } from "@/components/learnware/upload-watch";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { CellSelect } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { Progress } from "@/components/ui/progress";
import { formatCount } from "@/lib/dock/filter/wording";
import type { Batch, Entry, TableKind } from "./use-batch";

const TABLES: Record<TableKind, string> = { table: "Training table", heldOut: "Held-out rows" };

function Submitted({ id, name }: { id: number; name: string }): ReactNode {
  const { data, error } = useUploadStatus(id);
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <Link href={decisionPath(id)} target="_blank" prefetch={false} className="link min-w-0 font-medium">
          {name}
        </Link>
        <StateBadge state={data?.state ?? "queued"} />
      </div>
      <p className="text-muted">{error?.message ?? data?.sentence ?? "Waiting for its decision."}</p>
    </>
  );
}

function Waiting({
  batch,
  entry,
  task,
}: {
  batch: Batch;
  entry: Entry;
  task: string | undefined;
}): ReactNode {
  const { model, outcome } = entry;
  const busy = useIsFetching({ queryKey: ["work"] }) > 0;
  const isCurrent = model === batch.current.model;
  return (
    <>
      <div className="flex items-center gap-3">
        <span className="min-w-0 flex-1 font-medium">{model.file.name}</span>
        {(isCurrent || outcome) && (
          <Badge tone={isCurrent ? "info" : "neutral"}>{isCurrent ? "Shown below" : "Skipped"}</Badge>
        )}
        <Button
          small
          variant="quiet"
          aria-label={`${outcome ? "Take back" : "Skip"} ${model.file.name}`}
          onClick={() => batch.amend(model, { outcome: outcome ? undefined : "skipped" })}
        >
          {outcome ? "Take back" : "Skip"}
        </Button>
      </div>
      <div className="flex flex-wrap gap-x-5 gap-y-2">
        {(["table", "heldOut"] as const)
          .filter((kind) => !outcome && batch.dropped[kind].length > 0)
          .map((kind) => (
            <div key={kind} className="flex min-w-0 items-center gap-2 text-muted">
              <span className="shrink-0">{TABLES[kind]}</span>
              <CellSelect
                aria-label={`${TABLES[kind]} of ${model.file.name}`}
                value={entry[kind]?.id ?? ""}
                onChange={({ target }) =>
                  batch.amend(model, {
                    [kind]: batch.dropped[kind].find(({ id }) => id === Number(target.value)),
                  })
                }
              >
                <option value="">None</option>
                {batch.dropped[kind].map(({ id, file }) => (
                  <option key={id} value={id}>
                    {file.name}
                  </option>
                ))}
              </CellSelect>
            </div>
          ))}
      </div>
      {isCurrent && !busy && task && (
        <p role="status" className="font-medium text-warn">
          {task}
        </p>
      )}
    </>
  );
}

interface Props {
  batch: Batch;
  /** What the current model waits for. */
  task: string | undefined;
  /** Given while models are submitted as they become ready. */
  onStop: (() => void) | undefined;
}

/** Each dropped model with its tables, and then with its decision. */
export function BatchList({ batch, task, onStop }: Props): ReactNode {
  const { entries } = batch;
  const done = entries.filter(({ outcome }) => outcome).length;
  const submitted = entries.filter(({ outcome }) => typeof outcome === "object").length;
  const list = useRef<HTMLOListElement>(null);
  const at = entries.findIndex(({ outcome }) => !outcome);
  useEffect(() => {
    const before = list.current!.children.item(at - 1);
    if (before instanceof HTMLElement) list.current!.scrollTop = before.offsetTop;
  }, [at]);
  return (
    <Panel
      title={`${formatCount(submitted)} of ${formatCount(entries.length)} submitted`}
      description={
        done < entries.length
          ? "Tables are matched to models by their names. The steps below are for one model at a time."
          : "You can leave this page: every upload keeps its place in the queue, and shows under My learnwares."
      }
    >
      {onStop && (
        <Progress
          label="Submitting each model once it is ready"
          share={done / entries.length}
          onCancel={onStop}
        />
      )}
      <ol
        ref={list}
        aria-label="Dropped models"
        className="relative max-h-[32rem] overflow-y-auto divide-y rounded-lg border text-sm"
      >
        {entries.map((entry) => (
          <li key={entry.model.id} className="space-y-1.5 p-3">
            {typeof entry.outcome === "object" ? (
              <Submitted id={entry.outcome.id} name={entry.model.file.name} />
            ) : (
              <Waiting batch={batch} entry={entry} task={task} />
            )}
          </li>
        ))}
      </ol>
    </Panel>
  );
}
