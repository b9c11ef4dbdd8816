import { submitUploadAction } from "@/app/actions/uploads";
import { unwrap } from "@/components/ui/unwrap";
import type { OnProgress } from "@/components/worker/open-files";
import type { Result } from "@/lib/server/errors";
import type { Submission, submitUpload } from "@/lib/server/learnwares/submit-upload";
import type { DryRun } from "@/lib/server/lifecycle/dry-run";
import type { InputOf } from "@/lib/server/operation";
import type { StoredFile } from "@/lib/server/storage/file-store";

/** All that is sent besides the model file. */
export type UploadDetails = Omit<InputOf<typeof submitUpload>, "file">;

export interface Transfer {
  signal: AbortSignal;
  onProgress: OnProgress;
}

/** By XMLHttpRequest, because fetch cannot tell how much of a body has gone. */
function send<Value>(
  method: string,
  path: string,
  body: File | FormData,
  { signal, onProgress }: Transfer,
): Promise<Value> {
  const answer = new Promise<Result<Value>>((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(method, `/api/v1${path}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const { response, status } = request;
      if (response?.error) resolve({ ok: false, error: response.error });
      else if (response && status === 200) resolve({ ok: true, value: response });
      else reject(new Error(`Status ${status}`));
    };
    signal.onabort = () => request.abort();
    request.send(body);
  });
  return unwrap(answer);
}

export async function sendUpload(
  file: File,
  details: UploadDetails,
  transfer: Transfer,
): Promise<Submission> {
  const { hash } = await send<StoredFile>("PUT", "/files", file, transfer);
  transfer.signal.throwIfAborted();
  return unwrap(submitUploadAction({ ...details, file: { hash, name: file.name } }));
}

/** For a space that exists. */
export function sendDryRun(file: File, details: UploadDetails, transfer: Transfer): Promise<DryRun> {
  const { space, name, signature, spec, report, date } = details;
  const form = new FormData();
  form.set("input", JSON.stringify({ name, signature, spec, report, date }));
  form.set("model", file);
  return send("POST", `/spaces/${space}/dry-run`, form, transfer);
}
