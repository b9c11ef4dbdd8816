import { submitUploadAction } from "@/app/actions/uploads";
import { unwrap } from "@/components/ui/unwrap";
import type { OnProgress } from "@/components/worker/open-files";
import type { Result } from "@/lib/server/errors";
import type { Submission, submitUpload } from "@/lib/server/learnwares/submit-upload";
import type { InputOf } from "@/lib/server/operation";
import type { StoredFile } from "@/lib/server/storage/file-store";

/** All that is sent besides the model file. */
export type UploadDetails = Omit<InputOf<typeof submitUpload>, "file">;

/** By XMLHttpRequest, because fetch cannot tell how much of a body has gone. */
function putFile(file: File, signal: AbortSignal, onProgress: OnProgress): Promise<Result<StoredFile>> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("PUT", "/api/files");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () =>
      request.response ? resolve(request.response) : reject(new Error(`Status ${request.status}`));
    signal.onabort = () => request.abort();
    request.send(file);
  });
}

export async function sendUpload(
  file: File,
  details: UploadDetails,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Submission> {
  const { hash } = await unwrap(putFile(file, signal, onProgress));
  signal.throwIfAborted();
  return unwrap(submitUploadAction({ ...details, file: { hash, name: file.name } }));
}
