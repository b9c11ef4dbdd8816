import { Refusal } from "../refusal";
import { columnNameSchema, type SpaceColumn } from "../space/layout";
import { requireColumn } from "../table/columns";
import { isIdentifier } from "../table/identifier";
import { quoted } from "../table/names";
import type { Column, Table } from "../table/table";

/** What the user has said about some columns, by name. */
export interface ColumnChoices {
  target?: string;
  time?: readonly string[];
  ignore?: readonly string[];
  /** Features, even if they look like identifiers, free text or times. */
  keep?: readonly string[];
}

export interface IgnoredColumn {
  name: string;
  reason: "identifier" | "free text" | "empty" | "asked";
}

export interface ColumnProposal {
  columns: SpaceColumn[];
  ignored: IgnoredColumn[];
}

type Choice = keyof ColumnChoices;

function reasonToIgnore(column: Column): IgnoredColumn["reason"] | undefined {
  if (column.values.every(Number.isNaN)) return "empty";
  if (!isIdentifier(column)) return undefined;
  return column.labels.some((label) => label.includes(" ")) ? "free text" : "identifier";
}

function choiceByColumn(
  table: Table,
  { target, time = [], ignore = [], keep = [] }: ColumnChoices,
): Map<Column, Choice> {
  const chosen = new Map<Column, Choice>();
  const names: [Choice, readonly string[]][] = [
    ["target", target === undefined ? [] : [target]],
    ["time", time],
    ["ignore", ignore],
    ["keep", keep],
  ];
  for (const [choice, list] of names) {
    for (const column of list.map((name) => requireColumn(table, name))) {
      const earlier = chosen.get(column) ?? choice;
      if (earlier !== choice)
        throw new Refusal(
          `Column ${quoted(column.name)} is given as both ${earlier} and ${choice}. Choose one.`,
        );
      chosen.set(column, choice);
    }
  }
  return chosen;
}

/** The columns of a table that belong in its spec, and those left out with the reason. The target is in neither. */
export function proposeColumns(table: Table, choices: ColumnChoices = {}): ColumnProposal {
  const chosen = choiceByColumn(table, choices);
  const proposal: ColumnProposal = { columns: [], ignored: [] };
  for (const column of table.columns) {
    const { name, type } = column;
    const choice = chosen.get(column);
    if (choice === "target") continue;
    const reason = choice === undefined ? reasonToIgnore(column) : choice === "ignore" ? "asked" : undefined;
    if (reason) {
      proposal.ignored.push({ name, reason });
      continue;
    }
    if (!columnNameSchema.safeParse(name).success)
      throw new Refusal(`The column name ${quoted(name)} is too long. Shorten it.`);
    const isTime = choice === "time" || (choice === undefined && type === "date");
    proposal.columns.push({
      name,
      type: type === "text" ? "category" : type,
      role: isTime ? "time" : "feature",
    });
  }
  return proposal;
}
