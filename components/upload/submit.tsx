import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { decisionPath } from "@/components/learnware/naming";
import { UploadWatch } from "@/components/learnware/upload-watch";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import type { Submission } from "@/lib/server/learnwares/submit-upload";
import { DryRunResult } from "./dry-run-result";
import { sendDryRun, sendUpload, type UploadDetails } from "./send-upload";
import type { Upload } from "./use-upload";

/** For one of several models that were dropped together. */
interface Series {
  waiting: number;
  /** Each is submitted as soon as it is ready. */
  automatic: boolean;
  submitAll(): void;
  stop(): void;
  goOn(submission: Submission): void;
}

interface Props {
  file: File;
  upload: Upload;
  series: Series | undefined;
  /** Takes the focus, and so the view, once the upload is ready. */
  beckon: boolean;
}

export function Submit({ file, upload: { details, remaining, heldOut }, series, beckon }: Props): ReactNode {
  const controller = useRef<AbortController>(null);
  const [share, setShare] = useState(0);
  async function transmit<Answer>(
    send: (...args: Parameters<typeof sendUpload>) => Promise<Answer>,
    sent: UploadDetails,
  ): Promise<Answer> {
    const { signal } = (controller.current = new AbortController());
    setShare(0);
    await heldOut.trial.spend();
    return send(file, sent, { signal, onProgress: setShare });
  }
  const trying = useMutation({ mutationFn: (sent: UploadDetails) => transmit(sendDryRun, sent) });
  // Trying again after a lost answer must not make a second version. randomUUID needs HTTPS, which a dock may lack.
  const [attempt] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const sending = useMutation({
    mutationFn: (sent: UploadDetails) => transmit(sendUpload, { ...sent, idempotencyKey: attempt }),
    onMutate: () => trying.reset(),
    onSuccess: series?.goOn,
    onError: series?.stop,
  });
  function cancel(): void {
    series?.stop();
    controller.current?.abort();
    sending.reset();
    trying.reset();
  }

  const ready = remaining.length === 0 ? details : undefined;
  const { mutate } = sending;
  const due = series?.automatic && sending.isIdle && ready;
  const started = useRef(false);
  useEffect(() => {
    // The mutation's own state follows a render later, which would be time enough to send twice.
    if (due && !started.current) mutate(due);
    started.current = Boolean(due);
  }, [due, mutate]);

  const submitButton = useRef<HTMLButtonElement>(null);
  const beckoning = beckon && ready !== undefined;
  useEffect(() => {
    if (beckoning) submitButton.current?.focus();
  }, [beckoning]);

  if (sending.data)
    return !series && <UploadWatch id={sending.data.id} then={decisionPath(sending.data.id)} />;
  if (sending.isPending || trying.isPending) {
    return share < 1 ? (
      <Progress label="Sending the model file" share={share} onCancel={cancel} />
    ) : (
      <Progress label={trying.isPending ? "Comparing it with the space's models" : "Joining the queue"} />
    );
  }
  // A dry run speaks only for what it was given.
  const tried = JSON.stringify(trying.variables) === JSON.stringify(details) ? trying : undefined;
  const error = sending.error ?? tried?.error;
  return (
    <div className="space-y-4">
      {error && (
        <Notice tone="bad" title={sending.error ? "The upload was not accepted" : "The dry run was not made"}>
          <p>{error.message}</p>
        </Notice>
      )}
      <div className="flex flex-wrap gap-3">
        <Button
          ref={submitButton}
          variant="primary"
          disabled={!ready}
          aria-describedby="remaining"
          onClick={() => mutate(ready!)}
        >
          Submit for a decision
        </Button>
        {series && series.waiting > 1 && (
          <Button disabled={!ready} onClick={() => (sending.reset(), series.submitAll())}>
            Submit all {series.waiting}
          </Button>
        )}
        {typeof details?.space === "string" && (
          <Button disabled={!ready} onClick={() => (sending.reset(), trying.mutate(ready!))}>
            Try a dry run
          </Button>
        )}
      </div>
      <ul id="remaining" aria-label="Before you submit" className="space-y-1 text-sm text-muted empty:hidden">
        {remaining.map((task) => (
          <li key={task}>{task}</li>
        ))}
      </ul>
      {tried?.data && <DryRunResult dryRun={tried.data} />}
    </div>
  );
}
