import type { ReactNode } from "react";
import { Empty } from "@/components/ui/empty";
import { Select } from "@/components/ui/field";
import { Tabs } from "@/components/ui/tabs";
import { useViewState } from "@/components/ui/use-view-state";
import { counted, formatLoss, listed } from "@/lib/dock/filter/wording";
import { runOf } from "@/lib/lab/experiments/ratios";
import type { CorpusResults, Results } from "@/lib/lab/experiments/results";
import type { Figure } from "./curves";
import { FigureChart } from "./figure-chart";
import { ResultsTable } from "./results-table";
import { type View, VIEWS } from "./views";

function ViewContent({
  view,
  corpus,
  all,
}: {
  view: View;
  corpus: CorpusResults;
  all: CorpusResults[];
}): ReactNode {
  const drawn = (one: CorpusResults): Figure[] =>
    view
      .figures(one)
      .map((figure) => ({ ...figure, curves: figure.curves.filter(({ points }) => points.length > 0) }))
      .filter(({ curves }) => curves.length > 0);
  const figures = drawn(corpus);
  const tables = view.tables.map((table) => table(all)).filter(({ rows }) => rows.length > 0);
  const others = all.filter((one) => drawn(one).length > 0).map(({ name }) => name);
  return (
    <>
      <p className="max-w-3xl text-sm text-muted">{view.question}</p>
      {figures.length === 0 ? (
        <Empty title={`This experiment was not run on ${corpus.name}`}>
          {others.length > 0
            ? `It was run on ${listed(others)}.`
            : "Add its series to the file with dock experiments --series."}
        </Empty>
      ) : (
        <div className="grid gap-4 lg:grid-cols-2">
          {figures.map((figure) => (
            <FigureChart key={figure.title} {...figure} />
          ))}
        </div>
      )}
      {tables.map((table) => (
        <ResultsTable key={table.title} table={table} chosen={corpus.name} />
      ))}
    </>
  );
}

function describe(corpus: CorpusResults): string {
  const paper = runOf(corpus, "coverage");
  const machines = [...new Set(corpus.runs.map(({ machine }) => machine))];
  const short = (value: number | string): string => (typeof value === "number" ? formatLoss(value) : value);
  return [
    `${counted(corpus.uploads, "upload")} and ${counted(corpus.users, "user")}, ${corpus.task}.`,
    paper &&
      `The paper's method has ξ = ${short(paper.threshold)}, w = ${short(paper.w)} and K = ${paper.neighbours}.`,
    machines.length > 0 && `Timed on ${machines.join("; ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function ResultsView({ results: { corpora } }: { results: Results }): ReactNode {
  const [params, setView] = useViewState();
  const corpus = corpora.find(({ name }) => name === params.get("corpus")) ?? corpora[0];
  return (
    <>
      <div className="[&_select]:block [&_select]:max-w-xs">
        <Select
          label="Corpus"
          hint={describe(corpus)}
          value={corpus.name}
          onChange={({ target }) => setView({ corpus: target.value })}
        >
          {corpora.map(({ name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </Select>
      </div>
      <Tabs
        label="Experiments"
        name="view"
        tabs={VIEWS.map((view) => ({
          value: view.value,
          label: view.label,
          content: <ViewContent view={view} corpus={corpus} all={corpora} />,
        }))}
      />
    </>
  );
}
