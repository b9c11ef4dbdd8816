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

/** By XMLHttpRequest, because fetch cannot tell how much of a body has gone. */
function put<Value>(
  path: string,
  body: File | FormData,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Result<Value>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open("PUT", path);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () =>
      request.response ? resolve(request.response) : reject(new Error(`Status ${request.status}`));
    signal.onabort = () => request.abort();
    request.send(body);
  });
}

export async function sendUpload(
  file: File,
  details: UploadDetails,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Submission> {
  const { hash } = await unwrap(put<StoredFile>("/api/files", file, signal, onProgress));
  signal.throwIfAborted();
  return unwrap(submitUploadAction({ ...details, file: { hash, name: file.name } }));
}

export function sendDryRun(
  file: File,
  details: UploadDetails,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<DryRun> {
  const form = new FormData();
  form.set("details", JSON.stringify(details));
  form.set("model", file);
  return unwrap(put<DryRun>("/upload/dry-run", form, signal, onProgress));
}
