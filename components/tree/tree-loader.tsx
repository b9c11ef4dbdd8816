"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type SpaceAt, viewQuery } from "@/components/space/view-query";
import { Empty } from "@/components/ui/empty";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { CoverTree } from "./cover-tree";

/** The nodes come apart from the page, which would otherwise carry thousands of them as markup. */
export function TreeLoader({ space, epoch }: { space: SpaceAt; epoch: number }): ReactNode {
  const { data, error } = useQuery({
    ...viewQuery(space, "tree", {}),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (error) return <Notice tone="bad">{error.message}</Notice>;
  if (!data) return <Progress label="Loading the tree" />;
  if (data.length === 0)
    return (
      <Empty title="No tree yet">
        Its root appears when the first model is added. Come back in a moment.
      </Empty>
    );
  return <CoverTree space={space} epoch={epoch} nodes={data} />;
}
