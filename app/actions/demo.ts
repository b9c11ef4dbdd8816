"use server";

import { type DemoStatus, getDemo } from "@/lib/server/demo/get-demo";
import { getSearchSample, getUploadSample } from "@/lib/server/demo/get-samples";
import { type DemoRemoval, removeDemo } from "@/lib/server/demo/remove-demo";
import { startDemo } from "@/lib/server/demo/start-demo";
import type { Result } from "@/lib/server/errors";
import type { InputOf } from "@/lib/server/operation";
import { act } from "@/lib/server/web/action";

export async function getDemoAction(): Promise<Result<DemoStatus>> {
  return act(getDemo, {});
}

export async function startDemoAction(): Promise<Result<void>> {
  return act(startDemo, {});
}

export async function removeDemoAction(): Promise<Result<DemoRemoval>> {
  return act(removeDemo, {});
}

export async function getUploadSampleAction(
  input: InputOf<typeof getUploadSample>,
): Promise<Result<Awaited<ReturnType<typeof getUploadSample>>>> {
  return act(getUploadSample, input);
}

export async function getSearchSampleAction(): Promise<Result<Awaited<ReturnType<typeof getSearchSample>>>> {
  return act(getSearchSample, {});
}
