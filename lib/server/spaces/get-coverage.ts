import { range } from "d3-array";
import { z } from "zod";
import type { Space } from "../../dock/space/space";
import type { CoverTree } from "../../dock/tree/cover-tree";
import { type Names, namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { type Page, pagingShape } from "../paging";
import { requireSpace } from "./stored-space";

export const COVERAGE_COLUMNS = 100;

/** One task, or a run of neighbouring tasks when there are too many to show one by one. */
export interface CoverageColumn {
  /** Its first task, and that task's place among all of them, from 0. */
  task: number;
  start: number;
  size: number;
  /** How many of its tasks some active model handles. */
  handled: number;
}

export interface CoverageRow {
  id: number;
  /** The size of I_f. */
  tasks: number;
  /** How many of those no other active model handles. */
  alone: number;
  /** By column: how many of its tasks the model handles. */
  handled: number[];
  /** By column: the loss on its one task, where that is stored. */
  losses: (number | null)[];
}

export interface Coverage extends Page<CoverageRow> {
  columns: CoverageColumn[];
  /** In the whole space. */
  tasks: number;
  names: Names;
}

const inputSchema = z.object({
  space: z.string(),
  /** Models with the largest task sets first, or in the order of their own tasks. */
  order: z.enum(["breadth", "data"]).default("breadth"),
  /** The places of the tasks to show: `count` of them from `start`. */
  start: z.int32().min(0).default(0),
  count: z.int32().min(1).optional(),
  ...pagingShape,
});

/** Depth first, which puts tasks with similar data side by side. */
function inTreeOrder(tree: CoverTree): number[] {
  const order: number[] = [];
  for (const stack = tree.root ? [tree.root] : []; stack.length > 0;) {
    const { task } = stack.pop()!;
    order.push(task);
    for (const child of tree.children(task).reverse()) stack.push(child);
  }
  return order;
}

function cut({ footing, active }: Space, input: z.output<typeof inputSchema>): Omit<Coverage, "names"> {
  const { page, pageSize } = input;
  if (!footing) return { items: [], columns: [], tasks: 0, page, pageSize, total: 0 };
  const { tree, index } = footing;
  const order = inTreeOrder(tree);
  const count = Math.min(input.count ?? Infinity, order.length);
  const first = Math.min(input.start, order.length - count);
  const width = Math.min(count, COVERAGE_COLUMNS);
  const edge = (at: number): number => first + Math.floor((at * count) / width);
  const runs = range(width).map((at) => order.slice(edge(at), edge(at + 1)));
  const columnOf = new Map(runs.flatMap((run, at) => run.map((task) => [task, at] as const)));

  const models = order.filter((task) => active.has(task));
  if (input.order === "breadth") models.sort((a, b) => index.breadth(b) - index.breadth(a));
  const items = models.slice((page - 1) * pageSize, page * pageSize).map((id) => {
    const handled = runs.map(() => 0);
    let alone = 0;
    for (const task of index.taskSet(id)) {
      if (columnOf.has(task)) handled[columnOf.get(task)!]++;
      if (index.handlers(task).length === 1) alone++;
    }
    const losses = runs.map((run) => (run.length === 1 ? index.losses(id).get(run[0]) : null));
    const finite = losses.map((loss) => (Number.isFinite(loss) ? loss! : null));
    return { id, tasks: index.breadth(id), alone, handled, losses: finite };
  });
  const columns = runs.map((run, at) => ({
    task: run[0],
    start: edge(at),
    size: run.length,
    handled: run.filter((task) => index.handlers(task).length > 0).length,
  }));
  return { items, columns, tasks: order.length, page, pageSize, total: models.length };
}

/** Which tasks each active model handles, for a page of the models. */
export const getCoverage = operation(
  { role: "admin", input: inputSchema },
  async ({ dock: { db, replicas }, user }, input): Promise<Coverage> => {
    const map = cut(await replicas.current(await requireSpace(db, user, input.space)), input);
    const named = [...map.items.map(({ id }) => id), ...map.columns.map(({ task }) => task)];
    return { ...map, names: await namesOf(db, named) };
  },
);
