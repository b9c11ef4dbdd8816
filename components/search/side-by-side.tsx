import { useQueries } from "@tanstack/react-query";
import { min, sort } from "d3-array";
import { type ReactNode, useState } from "react";
import { getSpecsAction } from "@/app/actions/search";
import { formatName } from "@/components/learnware/format-name";
import { nameFrom } from "@/components/learnware/naming";
import { Button } from "@/components/ui/button";
import { DataTable } from "@/components/ui/data-table";
import { formatBytes } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { unwrap } from "@/components/ui/unwrap";
import { counted, formatLoss } from "@/lib/dock/filter/wording";
import { rangeText, scoreName } from "@/lib/dock/reuse/reasons";
import type { Match } from "@/lib/dock/search/search";
import { alignSpec } from "@/lib/dock/spec/points";
import type { Runnable } from "@/lib/server/learnwares/runnable";
import { columnShapes, overlapOf } from "./column-shapes";
import { ColumnStrip } from "./column-strip";
import type { Found } from "./found";

const FIRST_COLUMNS = 6;
const HEADING = "sticky left-0 w-52 max-w-24 bg-surface font-normal sm:max-w-56";

function factsOf({
  space,
  nearestTasks,
  matches,
}: Found): [string, (match: Match, model: Runnable) => ReactNode][] {
  return [
    ["Rank", (match) => matches.indexOf(match) + 1],
    [
      `Expected ${scoreName(space.layout.task)}`,
      ({ expected }) => (expected ? `${formatLoss(expected.score)} (${rangeText(expected)})` : "Not known"),
    ],
    ["Trials", ({ trials, accounts }) => (trials ? `${trials}, by ${counted(accounts, "account")}` : "None")],
    ["Closest tasks handled", ({ handles }) => `${handles.length} of ${nearestTasks.length}`],
    ["Distance from your data", ({ distance }) => formatLoss(distance)],
    ["Owner", (_, { owner }) => owner.name],
    ["File", (_, { format, bytes }) => `${formatName(format)}, ${formatBytes(bytes)}`],
    ["Licence", (_, { licence }) => licence || "None given"],
  ];
}

interface Props {
  found: Found;
  ids: number[];
  onUse: (model: number) => void;
}

/** Some results in columns: their figures, and the user's data against each one's training data. */
export function SideBySide({ found, ids, onUse }: Props): ReactNode {
  const { space, spec, matches, learnwares } = found;
  const [all, setAll] = useState(false);
  const queries = useQueries({
    queries: ids.map((id) => ({
      queryKey: ["spec-of", id],
      queryFn: () => unwrap(getSpecsAction({ space: space.name, ids: [id] })),
      staleTime: Infinity,
    })),
  });
  const failure = queries.find(({ error }) => error);
  const shared = space.layout.columns.filter(({ name }) => spec.columns.includes(name));
  const specs = queries.map(({ data }, at) => data?.[ids[at]] && alignSpec(data[ids[at]], shared));
  const columns = spec.columns.map((name, column) => {
    const { caption, shares } = columnShapes([spec, ...specs.map((other) => other ?? spec)], column);
    const [own, ...others] = shares;
    return { name, caption, own, others };
  });
  const ordered = sort(columns, ({ own, others }) => min(others, (other) => overlapOf(own, other)));
  const nameOf = nameFrom(learnwares);
  const row = (heading: ReactNode, cell: (id: number, at: number) => ReactNode, key: string): ReactNode => (
    <tr key={key}>
      <th scope="row" className={HEADING}>
        {heading}
      </th>
      {ids.map((id, at) => (
        <td key={id}>{cell(id, at)}</td>
      ))}
    </tr>
  );
  return (
    <section className="space-y-3">
      <h3 className="font-semibold">Side by side</h3>
      <p className="text-sm text-muted">
        For each column, the line is{" "}
        <span className="font-medium text-ink underline decoration-own decoration-2">your data</span> and the
        bars are{" "}
        <span className="rounded bg-other/25 px-1 font-medium text-ink">the model&apos;s training data</span>.
        The least alike come first.
      </p>
      <DataTable
        label="Side by side"
        head={[
          "Model",
          ...ids.map((id) => (
            <span key={id} className="whitespace-normal">
              {nameOf(id)}
            </span>
          )),
        ]}
      >
        {factsOf(found).map(([label, value]) =>
          row(
            <span className="text-muted">{label}</span>,
            (id) =>
              value(
                matches.find(({ learnware }) => learnware === id)!,
                learnwares[id],
              ),
            label,
          ),
        )}
        {ordered.slice(0, all ? undefined : FIRST_COLUMNS).map(({ name, caption, own, others }) =>
          row(
            <>
              <span className="block truncate font-medium">{name}</span>
              <span className="block truncate text-xs text-muted" title={caption}>
                {caption}
              </span>
            </>,
            (_, at) => specs[at] && <ColumnStrip own={own} other={others[at]} />,
            `column ${name}`,
          ),
        )}
        {row(
          <span className="text-muted">Next</span>,
          (id) => (
            <Button small aria-label={`Predict, with ${nameOf(id)}`} onClick={() => onUse(id)}>
              Predict
            </Button>
          ),
          "next",
        )}
      </DataTable>
      {queries.some(({ isFetching }) => isFetching) && <Progress label="Fetching the models' specs" />}
      {failure && (
        <Notice tone="bad" title={failure.error!.message}>
          <Button small onClick={() => failure.refetch()}>
            Try again
          </Button>
        </Notice>
      )}
      {!all && columns.length > FIRST_COLUMNS && (
        <Button small variant="quiet" onClick={() => setAll(true)}>
          Show all {columns.length} columns
        </Button>
      )}
    </section>
  );
}
