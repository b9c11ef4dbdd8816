"use client";

import { skipToken, useQuery } from "@tanstack/react-query";
import { proxy, type Remote } from "comlink";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { useStateFor } from "@/components/ui/use-state-for";
import type { OnProgress, Source } from "./open-files";
import type { Problem } from "./problem";
import type { Workbench } from "./workbench";
import { WorkbenchClient } from "./workbench-client";

const ClientContext = createContext<WorkbenchClient | null>(null);

/** Gives its children one worker, which ends, with the table that it holds, when they leave the page. */
export function WorkbenchProvider({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(() => new WorkbenchClient());
  useEffect(() => () => client.stop(), [client]);
  return <ClientContext value={client}>{children}</ClientContext>;
}

/** For calls on a click. Work that follows from the page's state goes through `useWork`. */
export const useWorkbench = (): WorkbenchClient => use(ClientContext)!;

let sources = 0;
export const toSource = (file: File): Source => ({ id: ++sources, file });

export interface Work<Value> {
  value: Value | undefined;
  problem: Problem | null;
  running: boolean;
  /** Of the running work, where it reports any. */
  share: number | undefined;
  cancel(): void;
  retry(): void;
}

export type Job<Value> = (bench: Remote<Workbench>, onProgress: OnProgress) => Promise<Value>;

/** Runs `job` in the worker whenever `key`, which must list all that it depends on, changes. Without a job, waits. */
export function useWork<Value>(key: unknown[], job: Job<Value> | undefined | false): Work<Value> {
  const client = useWorkbench();
  const [share, setShare] = useState<number>();
  const query = useQuery<Value, Problem>({
    queryKey: ["work", ...key],
    queryFn: job
      ? ({ signal }) => {
          setShare(undefined);
          signal.throwIfAborted();
          const onProgress = proxy((done: number) => void (signal.aborted || setShare(done)));
          return client.call((bench) => job(bench, onProgress));
        }
      : skipToken,
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
  return {
    value: job ? query.data : undefined,
    problem: job ? query.error : null,
    running: query.isFetching,
    share,
    cancel: () => client.stop(),
    retry: () => query.refetch(),
  };
}

/** As `useWork`, but it waits for `start`, and again whenever `key` changes. */
export function useAskedWork<Value>(key: unknown[], job: Job<Value>): Work<Value> & { start(): void } {
  const [asked, setAsked] = useStateFor(key, false);
  const work = useWork(key, asked && job);
  return { ...work, start: () => (asked ? work.retry() : setAsked(true)) };
}
