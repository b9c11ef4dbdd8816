"use server";

import { appealDecision } from "@/lib/server/lifecycle/appeal-decision";
import { eraseLearnware } from "@/lib/server/lifecycle/erase-learnware";
import { overrideLearnware } from "@/lib/server/lifecycle/override-learnware";
import { purgeFiles } from "@/lib/server/lifecycle/purge-files";
import { removeAlias } from "@/lib/server/lifecycle/remove-alias";
import { setAlias } from "@/lib/server/lifecycle/set-alias";
import { withdrawLearnware } from "@/lib/server/lifecycle/withdraw-learnware";
import type { Result } from "@/lib/server/errors";
import type { InputOf } from "@/lib/server/operation";
import { act } from "@/lib/server/web/action";

type Answer = Promise<Result<object>>;

export const appealAction = async (input: InputOf<typeof appealDecision>): Answer =>
  act(appealDecision, input);

export const withdrawAction = async (input: InputOf<typeof withdrawLearnware>): Answer =>
  act(withdrawLearnware, input);

export const eraseAction = async (input: InputOf<typeof eraseLearnware>): Answer =>
  act(eraseLearnware, input);

export const setAliasAction = async (input: InputOf<typeof setAlias>): Answer => act(setAlias, input);

export const removeAliasAction = async (input: InputOf<typeof removeAlias>): Answer =>
  act(removeAlias, input);

export const overrideAction = async (input: InputOf<typeof overrideLearnware>): Answer =>
  act(overrideLearnware, input);

export const purgeAction = async (input: InputOf<typeof purgeFiles>): Answer => act(purgeFiles, input);
