"use server";

import { refresh } from "next/cache";
import type { Settled } from "@/lib/server/engine/settle";
import type { Result } from "@/lib/server/errors";
import { answerAppeal } from "@/lib/server/lifecycle/answer-appeal";
import { overrideLearnware } from "@/lib/server/lifecycle/override-learnware";
import type { Purged } from "@/lib/server/lifecycle/purge";
import { purgeFiles } from "@/lib/server/lifecycle/purge-files";
import { setRetention } from "@/lib/server/lifecycle/set-retention";
import type { InputOf } from "@/lib/server/operation";
import { changeSettings } from "@/lib/server/spaces/change-settings";
import { act } from "@/lib/server/web/action";
import { applyWhatIf } from "@/lib/server/what-if/apply-what-if";
import { runWhatIf } from "@/lib/server/what-if/run-what-if";
import type { StoredWhatIf } from "@/lib/server/what-if/stored-what-if";
import { undoWhatIf } from "@/lib/server/what-if/undo-what-if";

export async function changeSettingsAction(input: InputOf<typeof changeSettings>): Promise<Result<Settled>> {
  refresh();
  return act(changeSettings, input);
}

export async function setRetentionAction(input: InputOf<typeof setRetention>): Promise<Result<void>> {
  refresh();
  return act(setRetention, input);
}

export async function purgeSpaceAction(input: InputOf<typeof purgeFiles>): Promise<Result<Purged>> {
  if (!input?.preview) refresh();
  return act(purgeFiles, input);
}

export async function answerAppealAction(input: InputOf<typeof answerAppeal>): Promise<Result<Settled>> {
  refresh();
  return act(answerAppeal, input);
}

export async function reviewAction(input: InputOf<typeof overrideLearnware>): Promise<Result<Settled>> {
  refresh();
  return act(overrideLearnware, input);
}

export async function runWhatIfAction(input: InputOf<typeof runWhatIf>): Promise<Result<StoredWhatIf>> {
  return act(runWhatIf, input);
}

export async function applyWhatIfAction(input: InputOf<typeof applyWhatIf>): Promise<Result<Settled>> {
  refresh();
  return act(applyWhatIf, input);
}

export async function undoWhatIfAction(input: InputOf<typeof undoWhatIf>): Promise<Result<Settled>> {
  refresh();
  return act(undoWhatIf, input);
}
