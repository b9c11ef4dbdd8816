"use client";

import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { unwrap } from "@/components/ui/unwrap";
import { counted } from "@/lib/dock/filter/wording";
import type { UploadStatus } from "@/lib/server/learnwares/get-upload-status";

const QUICK_POLLS = 20;

/** Asks after an upload until it is decided. */
export function useUploadStatus(id: number): UseQueryResult<UploadStatus> {
  return useQuery({
    queryKey: ["upload-status", id],
    queryFn: () =>
      unwrap<UploadStatus>(fetch(`/api/learnwares/${id}/status`).then((response) => response.json())),
    refetchInterval: ({ state }) => {
      if (state.data && state.data.state !== "queued") return false;
      return state.dataUpdateCount + state.errorUpdateCount < QUICK_POLLS ? 250 : 2000;
    },
  });
}

/** Follows a queued upload. Once it is decided, goes to `then`, or else reads the current page again. */
export function UploadWatch({ id, then }: { id: number; then?: string }): ReactNode {
  const router = useRouter();
  const { data, error } = useUploadStatus(id);
  const decided = data !== undefined && data.state !== "queued";
  useEffect(() => {
    if (!decided) return;
    if (then) router.push(then);
    else router.refresh();
  }, [decided, then, router]);

  if (error)
    return (
      <Notice tone="warn" title="Your upload is safe in the queue">
        {error.message}
      </Notice>
    );
  return (
    <Progress
      label={
        data?.ahead
          ? `Waiting behind ${counted(data.ahead, "upload")}`
          : "Comparing it with the space's models"
      }
    />
  );
}
