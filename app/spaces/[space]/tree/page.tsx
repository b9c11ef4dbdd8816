import type { ReactNode } from "react";
import type { PageProps } from "@/components/layout/page-props";
import { TreeLoader } from "@/components/tree/tree-loader";
import { loadSpace } from "../load-space";

export default async function TreePage({ params }: PageProps<"space">): Promise<ReactNode> {
  const { name, number, epoch } = (await loadSpace(params, "admin")).space;
  return <TreeLoader space={{ name, number }} epoch={epoch?.index ?? 0} />;
}
