"use server";

import { refresh } from "next/cache";
import type { Result } from "@/lib/server/errors";
import type { InputOf } from "@/lib/server/operation";
import { changeSettings } from "@/lib/server/spaces/change-settings";
import { getTreeNode, type TreeNodeDetail } from "@/lib/server/spaces/get-tree-node";
import { act } from "@/lib/server/web/action";

export async function changeSettingsAction(input: InputOf<typeof changeSettings>): Promise<Result<void>> {
  refresh();
  return act(changeSettings, input);
}

export async function getTreeNodeAction(input: InputOf<typeof getTreeNode>): Promise<Result<TreeNodeDetail>> {
  return act(getTreeNode, input);
}
