import type { ReactNode } from "react";
import type { PageProps } from "@/components/layout/page-props";
import { CoverTree } from "@/components/tree/cover-tree";
import { Empty } from "@/components/ui/empty";
import { getTree } from "@/lib/server/spaces/get-tree";
import { loadSpace } from "../load-space";

export default async function TreePage({ params }: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params, "admin");
  const nodes = await getTree(caller, { space: space.name });
  if (nodes.length === 0)
    return (
      <Empty title="No tree yet">
        Its root appears when the first model is added. Come back in a moment.
      </Empty>
    );
  return <CoverTree space={space.name} nodes={nodes} />;
}
