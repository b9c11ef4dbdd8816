"use server";

import type { Result } from "@/lib/server/errors";
import { type Submission, submitUpload } from "@/lib/server/learnwares/submit-upload";
import type { InputOf } from "@/lib/server/operation";
import { act } from "@/lib/server/web/action";

export async function submitUploadAction(input: InputOf<typeof submitUpload>): Promise<Result<Submission>> {
  return act(submitUpload, input);
}
