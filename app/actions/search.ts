"use server";

import type { Portrait } from "@/lib/dock/match/portrait";
import type { Spec } from "@/lib/dock/spec/spec";
import type { Settled } from "@/lib/server/engine/settle";
import type { Result } from "@/lib/server/errors";
import type { InputOf } from "@/lib/server/operation";
import { buildSpecFromRows } from "@/lib/server/search/build-spec-from-rows";
import { getPortraits } from "@/lib/server/search/get-portraits";
import { getSpecs } from "@/lib/server/search/get-specs";
import { searchSharedColumns, type SharedColumnsSearch } from "@/lib/server/search/search-shared-columns";
import { searchSpace, type SpaceSearch } from "@/lib/server/search/search-space";
import { teachAliases } from "@/lib/server/search/teach-aliases";
import { shareTrial } from "@/lib/server/trials/share-trial";
import { act } from "@/lib/server/web/action";

export async function searchSpaceAction(input: InputOf<typeof searchSpace>): Promise<Result<SpaceSearch>> {
  return act(searchSpace, input);
}

export async function searchSharedColumnsAction(
  input: InputOf<typeof searchSharedColumns>,
): Promise<Result<SharedColumnsSearch>> {
  return act(searchSharedColumns, input);
}

export async function getPortraitsAction(input: InputOf<typeof getPortraits>): Promise<Result<Portrait[]>> {
  return act(getPortraits, input);
}

export async function teachAliasesAction(input: InputOf<typeof teachAliases>): Promise<Result<number>> {
  return act(teachAliases, input);
}

export async function getSpecsAction(input: InputOf<typeof getSpecs>): Promise<Result<Record<number, Spec>>> {
  return act(getSpecs, input);
}

/** Call it only on the user's explicit choice. */
export async function shareTrialAction(input: InputOf<typeof shareTrial>): Promise<Result<Settled>> {
  return act(shareTrial, input);
}

/** The only action that carries rows. Call it only on the user's explicit choice. */
export async function buildSpecFromRowsAction(
  input: InputOf<typeof buildSpecFromRows>,
): Promise<Result<Spec>> {
  return act(buildSpecFromRows, input);
}
