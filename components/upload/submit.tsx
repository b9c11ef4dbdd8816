import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { decisionPath } from "@/components/learnware/naming";
import { UploadWatch } from "@/components/learnware/upload-watch";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { sendUpload, type UploadDetails } from "./send-upload";

interface Props {
  file: File;
  details: UploadDetails | undefined;
  /** What the developer must still do. */
  remaining: string[];
}

export function Submit({ file, details, remaining }: Props): ReactNode {
  const controller = useRef<AbortController>(null);
  const [share, setShare] = useState(0);
  const sending = useMutation({
    mutationFn: () => {
      controller.current = new AbortController();
      setShare(0);
      return sendUpload(file, details!, controller.current.signal, setShare);
    },
  });
  function cancel(): void {
    controller.current?.abort();
    sending.reset();
  }

  if (sending.data) return <UploadWatch id={sending.data.id} then={decisionPath(sending.data.id)} />;
  if (sending.isPending)
    return (
      <Progress label="Sending the model file" share={share} onCancel={share < 1 ? cancel : undefined} />
    );
  return (
    <div className="space-y-4">
      {sending.error && (
        <Notice tone="bad" title="The upload was not accepted">
          <p>{sending.error.message}</p>
        </Notice>
      )}
      <div className="flex flex-wrap items-start gap-x-5 gap-y-3">
        <Button
          variant="primary"
          disabled={!details || remaining.length > 0}
          aria-describedby="remaining"
          onClick={() => sending.mutate()}
        >
          Submit for a decision
        </Button>
        <ul
          id="remaining"
          aria-label="Before you submit"
          className="min-w-0 flex-1 basis-64 space-y-1 self-center text-sm text-muted"
        >
          {remaining.map((task) => (
            <li key={task}>{task}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}
