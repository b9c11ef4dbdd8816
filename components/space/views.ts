import { getWalk } from "@/lib/server/decisions/get-walk";
import { listWalks } from "@/lib/server/decisions/list-walks";
import { getPulse } from "@/lib/server/spaces/get-pulse";
import { getSizeCurve } from "@/lib/server/spaces/get-size-curve";
import { getTree } from "@/lib/server/spaces/get-tree";
import { getTreeNode } from "@/lib/server/spaces/get-tree-node";

/** What a space's pages read once they are shown. These are not actions, which a browser runs one at a time. */
export const VIEWS = {
  pulse: getPulse,
  curve: getSizeCurve,
  tree: getTree,
  node: getTreeNode,
  walk: getWalk,
  walks: listWalks,
};
