"use server";

import type { Result } from "@/lib/server/errors";
import type { Runnable } from "@/lib/server/learnwares/runnable";
import { type Submission, submitUpload } from "@/lib/server/learnwares/submit-upload";
import type { InputOf } from "@/lib/server/operation";
import { getPanel } from "@/lib/server/trials/get-panel";
import { act } from "@/lib/server/web/action";

export async function submitUploadAction(input: InputOf<typeof submitUpload>): Promise<Result<Submission>> {
  return act(submitUpload, input);
}

export async function getPanelAction(input: InputOf<typeof getPanel>): Promise<Result<Runnable[]>> {
  return act(getPanel, input);
}
