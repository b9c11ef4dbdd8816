import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { searchSharedColumnsAction, teachAliasesAction } from "@/app/actions/search";
import { Answer } from "@/components/search/answer";
import { SearchButton, useSearch } from "@/components/search/use-search";
import type { SpaceOption } from "@/components/space/space-option";
import { SpecPoints } from "@/components/table/spec-view";
import type { TableState } from "@/components/table/use-table";
import { DataTable } from "@/components/ui/data-table";
import { Checkbox } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Step } from "@/components/ui/step";
import { unwrap } from "@/components/ui/unwrap";
import { useWork, useWorkbench } from "@/components/worker/use-work";
import { WorkStatus } from "@/components/worker/work-status";
import { linkSchema } from "@/lib/dock/match/mapping";
import type { Portrait } from "@/lib/dock/match/portrait";
import type { Proposal } from "@/lib/dock/match/propose";
import { quoted } from "@/lib/dock/table/names";
import { type Choice, LinkRow } from "./link-row";
import type { Given } from "./match-work";

interface Props {
  given: Given;
  /** Those of the user's that can be mapped. */
  columns: string[];
  proposal: Proposal;
  portrait: Portrait;
  space: SpaceOption;
  table: TableState;
}

/** A proposed mapping to confirm or edit, and all that follows once it is confirmed. An edit takes that back. */
export function MappingSteps({ given, columns, proposal, portrait, space, table }: Props): ReactNode {
  const client = useWorkbench();
  const [choices, setChoices] = useState<(Choice | null)[]>(proposal.suggestions);
  const [teach, setTeach] = useState(false);
  // One of the user's columns stands for one of the space's at most.
  const set = (column: number, choice: Choice | null): void =>
    setChoices((all) =>
      all.map((old, at) => (at === column ? choice : old?.link.from === choice?.link.from ? null : old)),
    );
  const pairing = useMutation({
    async mutationFn({ column, from }: { column: number; from: string }) {
      const pair = from
        ? await client.call((bench) => bench.proposePair(given, portrait, column, from))
        : null;
      const { name, type } = space.layout.columns[column];
      if (from && !pair)
        throw new Error(`${quoted(from)} cannot stand for ${quoted(name)}, which holds a ${type}.`);
      set(column, pair);
    },
  });

  const links = choices.flatMap((choice) => choice?.link ?? []);
  const faulty = links.find((link) => !linkSchema.safeParse(link).success);
  const shared = space.layout.columns.filter((_, at) => choices[at]);
  const spec = useWork(
    ["linked-spec", given, links],
    links.length > 0 &&
      !faulty &&
      ((bench, onProgress) => bench.linkedSpec(given, links, shared, onProgress)),
  );
  const search = useSearch(space, [links, spec.value], async (options) => {
    const { donors, ...answer } = await unwrap(searchSharedColumnsAction({ ...options, spec: spec.value! }));
    const names = links.map(({ column, from }) => ({ column, alias: from }));
    if (teach) await unwrap(teachAliasesAction({ space: space.name, names }));
    return { ...answer, space, spec: spec.value!, mapping: { links, donors } };
  });
  return (
    <>
      <Step
        number={3}
        title="Check how your columns are matched"
        description="Nothing is used until you confirm it. A column that you lack is filled in from the spec points nearest to each row."
      >
        <DataTable label="Mapping" head={["The space's column", "Yours", "Units"]}>
          {space.layout.columns.map(({ name }, column) => (
            <LinkRow
              key={name}
              name={name}
              description={portrait.descriptions[column]}
              columns={columns}
              choice={choices[column]}
              onFrom={(from) => pairing.mutate({ column, from })}
              onEdit={(choice) => set(column, choice)}
            />
          ))}
        </DataTable>
        {pairing.error && <Notice tone="bad">{pairing.error.message}</Notice>}
        {faulty && (
          <Notice tone="bad">Give {quoted(faulty.column)} a factor other than 0, and a number to add.</Notice>
        )}
        {links.length === 0 && (
          <Notice tone="warn">Choose your column for at least one of the space&apos;s.</Notice>
        )}
        <p className="text-sm text-muted">
          What leaves your machine is a spec of the matched columns, in the space&apos;s names and units. The
          dock uses it for this search and does not store it.
        </p>
        <WorkStatus work={spec} label="Building the spec on your machine" failure="No spec could be built" />
        {spec.value && <SpecPoints spec={spec.value} />}
        <Checkbox
          label="Teach the space my names for its columns"
          hint="They are sent and stored, and help to match the next table. Others who can see the space can read them."
          checked={teach}
          onChange={({ target }) => setTeach(target.checked)}
        />
        <SearchButton search={search} ready={spec.value !== undefined && !pairing.isPending}>
          Confirm and find models
        </SearchButton>
      </Step>
      {search.data && <Answer key={search.dataUpdatedAt} found={search.data} table={table} />}
    </>
  );
}
