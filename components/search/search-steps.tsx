import type { ReactNode } from "react";
import { searchSpaceAction } from "@/app/actions/search";
import type { SpaceOption } from "@/components/space/space-option";
import { RowsPromise, SendRows, SpecPoints, SpecView } from "@/components/table/spec-view";
import { useSpec } from "@/components/table/use-spec";
import { Step } from "@/components/ui/step";
import { unwrap } from "@/components/ui/unwrap";
import { alignSpec } from "@/lib/dock/spec/points";
import { Answer } from "./answer";
import type { QueryFile } from "./use-query-file";
import { SearchButton, useSearch } from "./use-search";

/** For a file that has all of the space's columns: its spec, the search, and what it found. */
export function SearchSteps({ query, space }: { query: QueryFile; space: SpaceOption }): ReactNode {
  const { columns } = space.layout;
  const built = useSpec(query.table, { columns, kernel: space.kernel });
  const given = query.specFile.value;
  const whole = given ?? built.value;
  const search = useSearch(space, whole, async (options) => {
    // Aligned here, so that a spec file's other columns are not sent.
    const spec = alignSpec(whole!, columns);
    return { ...(await unwrap(searchSpaceAction({ ...options, spec }))), space, spec };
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
        <SearchButton search={search} ready={whole !== undefined}>
          Find models
        </SearchButton>
      </Step>
      {search.data && <Answer key={search.dataUpdatedAt} found={search.data} table={query.table} />}
    </>
  );
}
