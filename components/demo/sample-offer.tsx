"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { getDemoAction } from "@/app/actions/demo";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";

export interface Choice {
  label: string;
  /** Fetches the files and hands them to the page. */
  pick(): Promise<void>;
}

export const csvFile = (name: string, text: string): File =>
  new File([text], `${name}.csv`, { type: "text/csv" });

/** Buttons that fill a page with the demo's files. Nothing on a dock without the demo. */
export function SampleOffer({ question, choices }: { question: string; choices: Choice[] }): ReactNode {
  const { data: demo } = useQuery({
    queryKey: ["demo"],
    queryFn: () => unwrap(getDemoAction()),
    refetchInterval: ({ state }) => state.data?.state === "filling" && 2000,
  });
  const picking = useMutation({ mutationFn: ({ pick }: Choice) => pick() });
  if (demo?.state !== "ready" && demo?.state !== "filling") return null;
  const ready = demo.state === "ready";
  return (
    <div role="group" aria-label="Sample files" className="space-y-2">
      <div className="flex flex-wrap items-center gap-2">
        <span className="text-sm text-muted">
          {ready
            ? question
            : `Samples come when the demo is ready (${demo.decided} of ${demo.planned} models).`}
        </span>
        {choices.map((choice) => (
          <Button
            key={choice.label}
            small
            disabled={!ready || picking.isPending}
            onClick={() => picking.mutate(choice)}
          >
            {choice.label}
          </Button>
        ))}
      </div>
      {picking.error && <Notice tone="bad">{picking.error.message}</Notice>}
    </div>
  );
}
