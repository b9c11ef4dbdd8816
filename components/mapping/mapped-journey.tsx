import { hashKey, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { getPortraitsAction } from "@/app/actions/search";
import { ChoiceCard } from "@/components/search/choice-card";
import type { QueryFile } from "@/components/search/use-query-file";
import { describeJob } from "@/components/space/job";
import type { SpaceOption } from "@/components/space/space-option";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { Step } from "@/components/ui/step";
import { unwrap } from "@/components/ui/unwrap";
import { useViewState } from "@/components/ui/use-view-state";
import { useWork } from "@/components/worker/use-work";
import { WorkStatus } from "@/components/worker/work-status";
import { MappingSteps } from "./mapping-steps";

const MOST_SPACES = 5;

interface Props {
  query: QueryFile;
  spaces: SpaceOption[];
  /** The way back to the spaces whose columns the file has, if there are any. */
  back: ReactNode;
}

/** For a file whose columns are not a space's: the spaces that may still serve it, and on from the one chosen. */
export function MappedJourney({ query, spaces, back }: Props): ReactNode {
  const [params, setView] = useViewState();
  const [anyway, setAnyway] = useState(false);
  const portraits = useQuery({
    queryKey: ["portraits"],
    queryFn: () => unwrap(getPortraitsAction({})),
    staleTime: Infinity,
    gcTime: 0,
  });
  const given = query.specFile.value ?? (query.table.work.value && query.table.source);
  const ranking = useWork(
    ["columns", given],
    given && portraits.data && ((bench) => bench.rankByColumns(given, portraits.data)),
  );

  const optionOf = (name: string): SpaceOption | undefined => spaces.find((space) => space.name === name);
  const wanted = params.get("space");
  const proposals = (ranking.value?.proposals ?? []).filter(
    ({ space, fits }, at) => optionOf(space) && (space === wanted || (at < MOST_SPACES && (fits || anyway))),
  );
  const nothingFits = ranking.value && !ranking.value.proposals.at(0)?.fits;
  const chosen = proposals.find(({ space }) => space === wanted) ?? proposals.at(0);
  return (
    <>
      <Step
        number={2}
        title="Choose what to predict"
        description="Your columns are compared with each space's here in your browser, by their names, values and correlations."
        action={back}
      >
        {portraits.isFetching && <Progress label="Fetching the spaces' specs" />}
        {portraits.error && (
          <Notice tone="bad" title={portraits.error.message}>
            <Button small onClick={() => portraits.refetch()}>
              Try again
            </Button>
          </Notice>
        )}
        <WorkStatus work={ranking} label="Comparing columns" failure="The columns could not be compared" />
        {nothingFits && (
          <Empty
            title="Nothing fits"
            action={
              !anyway &&
              portraits.data!.length > 0 && (
                <Button onClick={() => setAnyway(true)}>Match the columns by hand</Button>
              )
            }
          >
            No space has columns like these, by name or by values. Check that the file was read as you meant,
            or search by words.
          </Empty>
        )}
        {chosen && (
          <div role="radiogroup" aria-label="Space" className="space-y-2">
            {proposals.map(({ space, suggestions, fits }) => (
              <ChoiceCard
                key={space}
                group="space"
                title={space}
                badge={
                  <Badge tone={fits ? "info" : "warn"}>
                    {fits
                      ? `${suggestions.filter(Boolean).length} of ${suggestions.length} columns found`
                      : "Does not seem to fit"}
                  </Badge>
                }
                checked={space === chosen.space}
                onChoose={() => setView({ space })}
              >
                {describeJob(optionOf(space)!.layout)}.
              </ChoiceCard>
            ))}
          </div>
        )}
      </Step>
      {chosen && (
        <MappingSteps
          key={hashKey([given, chosen.space])}
          given={given!}
          columns={ranking.value!.columns}
          proposal={chosen}
          portrait={portraits.data!.find(({ name }) => name === chosen.space)!}
          space={optionOf(chosen.space)!}
          table={query.table}
        />
      )}
    </>
  );
}
