"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { purgeSpaceAction } from "@/app/actions/spaces";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/field";
import { formatBytes } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";
import { useHydrated } from "@/components/ui/use-hydrated";
import { counted } from "@/lib/dock/filter/wording";

function Purge({ space }: { space: string }): ReactNode {
  const [days, setDays] = useState("0");
  const input = { space, olderThanDays: Number(days) };
  const preview = useQuery({
    queryKey: ["purge", input],
    queryFn: () => unwrap(purgeSpaceAction({ ...input, preview: true })),
    gcTime: 0,
  });
  const purge = useMutation({ mutationFn: () => unwrap(purgeSpaceAction(input)) });
  if (purge.data)
    return (
      <Notice tone="good">
        Purged {counted(purge.data.files, "file")}, which freed {formatBytes(purge.data.freedBytes)}.
      </Notice>
    );
  const error = purge.error ?? preview.error;
  const files = preview.data?.files ?? 0;
  return (
    <>
      <Input
        label="Out of use for at least, in days"
        type="number"
        min={0}
        value={days}
        onChange={({ target }) => setDays(target.value)}
      />
      {error ? (
        <Notice tone="bad">{error.message}</Notice>
      ) : (
        <Notice tone={files > 0 ? "warn" : "neutral"}>
          {!preview.data
            ? "Counting the files."
            : files > 0
              ? `This deletes ${counted(files, "file")} of ${formatBytes(preview.data.bytes)} in all.`
              : "There is nothing to purge."}
        </Notice>
      )}
      <Button variant="danger" disabled={files === 0 || purge.isPending} onClick={() => purge.mutate()}>
        Purge for good
      </Button>
    </>
  );
}

/** Shows what would go before anything does. */
export function PurgeDialog({ space }: { space: string }): ReactNode {
  return (
    <Dialog
      trigger={
        <Button small disabled={!useHydrated()}>
          Purge now
        </Button>
      }
      title={`Purge files from ${space}?`}
      description="A purged model cannot be downloaded or restored, and no what-if or undo can bring it back. Files that an alias or an open appeal needs are left."
    >
      <Purge space={space} />
    </Dialog>
  );
}
