"use server";

import type { Spec } from "@/lib/dock/spec/spec";
import type { Settled } from "@/lib/server/engine/settle";
import type { Result } from "@/lib/server/errors";
import type { InputOf } from "@/lib/server/operation";
import { buildSpecFromRows } from "@/lib/server/search/build-spec-from-rows";
import { getSpecs } from "@/lib/server/search/get-specs";
import { searchSpace, type SpaceSearch } from "@/lib/server/search/search-space";
import { shareTrial } from "@/lib/server/trials/share-trial";
import { act } from "@/lib/server/web/action";

export async function searchSpaceAction(input: InputOf<typeof searchSpace>): Promise<Result<SpaceSearch>> {
  return act(searchSpace, input);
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
