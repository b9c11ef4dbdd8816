"use client";

import type { ReactNode } from "react";
import { SearchSamples } from "@/components/demo/search-samples";
import { MappedJourney } from "@/components/mapping/mapped-journey";
import type { SpaceOption } from "@/components/space/space-option";
import { IgnoredColumns, Obstacles } from "@/components/table/column-fit";
import { matchColumns } from "@/components/table/match-columns";
import { describeSize, TablePreview } from "@/components/table/table-preview";
import { TABLE_FORMATS, TableStatus } from "@/components/table/table-status";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { FileDrop } from "@/components/ui/file-drop";
import { Step } from "@/components/ui/step";
import { useViewState } from "@/components/ui/use-view-state";
import { counted } from "@/lib/dock/filter/wording";
import { rankSpaces } from "./rank-spaces";
import { SearchSteps } from "./search-steps";
import { SpacePicker } from "./space-picker";
import { SpecFileStatus } from "./spec-file-status";
import { useQueryFile } from "./use-query-file";

export function FindJourney({ spaces }: { spaces: SpaceOption[] }): ReactNode {
  const query = useQueryFile();
  const { table, specFile, columnNames } = query;
  const [params, setView] = useViewState();
  const wanted = params.get("space");
  const ranked = columnNames ? rankSpaces(spaces, columnNames) : [];
  // A space that was asked for, and whose columns the file lacks, is reached through a mapping.
  const asked = spaces.find(({ name }) => name === wanted) ?? ranked.at(0);
  const space = params.get("map") === null && asked && ranked.includes(asked) ? asked : undefined;
  const match =
    space &&
    matchColumns(
      space.layout.columns.map(({ name }) => name),
      columnNames!,
    );
  const roles = new Map(
    match?.found.map((name, at) => [name, space!.layout.columns[at].role === "time" ? "Time" : "Feature"]),
  );

  return (
    <>
      <Step
        number={1}
        title="Drop your table"
        description="It is read here in your browser, and needs no labels."
      >
        <FileDrop
          label="Table or spec"
          hint={`${TABLE_FORMATS} Or a spec as JSON, from dock spec or the Python learnware package.`}
          file={query.file}
          found={
            table.summary
              ? describeSize(table.summary)
              : specFile.value && `A spec of ${counted(specFile.value.columns.length, "column")}`
          }
          onFile={query.drop}
        />
        {!query.file && <SearchSamples onPick={query.drop} />}
        {table.summary && (
          <Disclosure summary="Check how it was read" open={table.summary.notes.length > 0}>
            <TablePreview
              table={table}
              summary={table.summary}
              role={({ name }) =>
                roles.get(name) ?? <span className="text-muted">{space ? "Ignored" : "See below"}</span>
              }
            />
          </Disclosure>
        )}
        <TableStatus table={table} />
        <SpecFileStatus
          work={specFile}
          names={query.specNames}
          onNames={query.setSpecNames}
          spaces={spaces}
        />
      </Step>
      {space && match && (
        <>
          <Step
            number={2}
            title="Choose what to predict"
            description="Each space holds the models for one job. Columns match by name, in any order."
            action={
              <Button small onClick={() => setView({ map: "yes" })}>
                Other names or units?
              </Button>
            }
          >
            <SpacePicker ranked={ranked} chosen={space.name} onChoose={(name) => setView({ space: name })} />
            <Obstacles title="Rename these columns, then drop the file again" sentences={match.missing} />
            <IgnoredColumns names={match.extra} />
          </Step>
          {match.missing.length === 0 && <SearchSteps query={query} space={space} />}
        </>
      )}
      {columnNames && !space && (
        <MappedJourney
          query={query}
          spaces={spaces}
          back={
            ranked.length > 0 && (
              <Button small onClick={() => setView({ map: undefined, space: undefined })}>
                Use my columns as they are
              </Button>
            )
          }
        />
      )}
    </>
  );
}
