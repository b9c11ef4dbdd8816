import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { searchSpaceAction } from "@/app/actions/search";
import type { SpaceOption } from "@/components/space/space-option";
import { RowsPromise, SendRows, SpecPoints, SpecView } from "@/components/table/spec-view";
import { useSpec } from "@/components/table/use-spec";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { Step } from "@/components/ui/step";
import { unwrap } from "@/components/ui/unwrap";
import { useViewState } from "@/components/ui/use-view-state";
import { MAX_SHORTLIST } from "@/lib/dock/reuse/members";
import { alignSpec } from "@/lib/dock/spec/points";
import { idSchema } from "@/lib/server/fields";
import { Answer } from "./answer";
import type { Found } from "./found";
import type { QueryFile } from "./use-query-file";

/** For a file that has all of the space's columns: its spec, the search, and what it found. */
export function SearchSteps({ query, space }: { query: QueryFile; space: SpaceOption }): ReactNode {
  const { columns } = space.layout;
  const [params] = useViewState();
  const built = useSpec(query.table, { columns, kernel: space.kernel });
  const given = query.specFile.value;
  const search = useQuery({
    queryKey: ["search", space.name, given ?? built.value],
    async queryFn(): Promise<Found> {
      // Aligned here, so that a spec file's other columns are not sent.
      const spec = alignSpec(given ?? built.value!, columns);
      const also = idSchema.safeParse(Number(params.get("model"))).data;
      const answer = await unwrap(searchSpaceAction({ space: space.name, spec, also, limit: MAX_SHORTLIST }));
      return { ...answer, space, spec };
    },
    // Nothing is sent until the user asks.
    enabled: false,
    gcTime: 0,
  });
  return (
    <>
      <Step
        number={3}
        title="What leaves your machine"
        description={
          <>
            The spec of the space&apos;s columns, which the dock uses for this search and does not store.{" "}
            {!given && <RowsPromise spec={built} />}
          </>
        }
      >
        {given ? <SpecPoints spec={given} /> : <SpecView spec={built} />}
        <SendRows spec={built} />
        {search.error && (
          <Notice tone="bad" title="The search failed">
            <p>{search.error.message}</p>
          </Notice>
        )}
        <Button
          variant={search.data ? "secondary" : "primary"}
          disabled={!given && !built.value}
          onClick={() => search.refetch()}
        >
          Find models
        </Button>
        {search.isFetching && <Progress label="Searching" />}
      </Step>
      {search.data && <Answer key={search.dataUpdatedAt} found={search.data} table={query.table} />}
    </>
  );
}
