import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { SpaceOption } from "@/components/space/space-option";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { useViewState } from "@/components/ui/use-view-state";
import { MAX_SHORTLIST } from "@/lib/dock/reuse/members";
import { idSchema } from "@/lib/server/fields";
import type { Found } from "./found";

/** A search that sends nothing until the user asks, and whose answer goes when `subject` changes. */
export function useSearch(
  { name: space }: SpaceOption,
  subject: unknown,
  run: (options: { space: string; limit: number; also: number | undefined }) => Promise<Found>,
): UseQueryResult<Found> {
  const [params] = useViewState();
  return useQuery({
    queryKey: ["search", space, subject],
    queryFn: () =>
      run({ space, limit: MAX_SHORTLIST, also: idSchema.safeParse(Number(params.get("model"))).data }),
    enabled: false,
    gcTime: 0,
  });
}

interface Props {
  search: UseQueryResult<Found>;
  ready: boolean;
  children: ReactNode;
}

export function SearchButton({ search, ready, children }: Props): ReactNode {
  return (
    <>
      {search.error && (
        <Notice tone="bad" title="The search failed">
          <p>{search.error.message}</p>
        </Notice>
      )}
      <Button
        variant={search.data ? "secondary" : "primary"}
        disabled={!ready}
        onClick={() => search.refetch()}
      >
        {children}
      </Button>
      {search.isFetching && <Progress label="Searching" />}
    </>
  );
}
