import { group, least } from "d3";
import { fullName } from "@/components/learnware/naming";
import { type Placed, taskOf, type TreeLayout } from "./layout";
import type { Fate } from "./replay";

/** Where nodes fall on the canvas. Zooming stretches the rows only, so that every depth stays in sight. */
export interface View {
  width: number;
  height: number;
  x(node: Placed): number;
  y(node: Placed): number;
  rowHeight: number;
  columnWidth: number;
}

export interface Emphasis {
  selected: number | undefined;
  /** The task set of the chosen model. */
  lit: ReadonlySet<number>;
  /** During a replay. */
  fates: ReadonlyMap<number, Fate> | undefined;
}

/** How a node can look, in the order of drawing. */
export const MARKS = {
  lit: { token: "other", shape: "dot", size: 1.7 },
  unreached: { token: "line", shape: "dot", size: 1 },
  skipped: { token: "edge", shape: "ring", size: 1 },
  retired: { token: "edge", shape: "ring", size: 1 },
  measured: { token: "own", shape: "dot", size: 1 },
  active: { token: "own", shape: "dot", size: 1 },
  pruned: { token: "other", shape: "square", size: 1.2 },
} as const;
export type Mark = keyof typeof MARKS;

const MARGIN = 20;
const LABEL_HEIGHT = 15;
/** The least height at which it is clear which row a name belongs to. */
const NAMED_ROW = 4;
const BAR = 14;
const REACH = 24;
const MAX_COLUMN_WIDTH = 260;

export function viewOf(
  { rows, depth }: TreeLayout,
  width: number,
  height: number,
  zoom: { k: number; y: number },
): View {
  const labelWidth = Math.min(190, 0.38 * width);
  const columnWidth = Math.min(MAX_COLUMN_WIDTH, (width - MARGIN - labelWidth) / Math.max(1, depth));
  return {
    width,
    height,
    x: (node) => MARGIN + node.depth * columnWidth,
    y: (node) => zoom.y + zoom.k * height * node.x,
    rowHeight: (zoom.k * height) / rows,
    columnWidth,
  };
}

/** The node under a point of the canvas, where a leaf's name counts as part of it. */
export function nodeAt({ nodes }: TreeLayout, view: View, [x, y]: [number, number]): Placed | undefined {
  const gap = (node: Placed): number =>
    Math.hypot(!node.children && x > view.x(node) ? 0 : x - view.x(node), y - view.y(node));
  const nearest = least(nodes, gap);
  return nearest && gap(nearest) <= REACH ? nearest : undefined;
}

function drawLinks(context: CanvasRenderingContext2D, nodes: Placed[], view: View): void {
  // Upright and level strokes only: thousands of them draw in a few milliseconds, where curves do not.
  const bend = Math.min(28, view.columnWidth / 2);
  context.beginPath();
  for (const node of nodes) {
    const [x, y] = [view.x(node), view.y(node)];
    const inSight = y >= 0 && y <= view.height;
    if (node.parent && inSight) context.rect(x - bend, y - 0.5, bend, 1);
    if (!node.children) continue;
    const spine = view.x(node.children[0]) - bend;
    const [top, bottom] = [
      Math.max(0, view.y(node.children[0])),
      Math.min(view.height, view.y(node.children.at(-1)!)),
    ];
    if (inSight) context.rect(x, y - 0.5, spine - x, 1);
    if (top < bottom) context.rect(spine - 0.5, top, 1, bottom - top);
  }
  context.fill();
}

function fitted(context: CanvasRenderingContext2D, text: string, room: number): string {
  const share = room / context.measureText(text).width;
  if (share >= 1) return text;
  // Names that differ mostly do so at the end, so the cut is in the middle.
  const kept = Math.floor((text.length * share - 1.5) / 2);
  return kept < 4 ? "" : `${text.slice(0, kept)}…${text.slice(-kept)}`;
}

function drawLabel(context: CanvasRenderingContext2D, node: Placed, view: View): void {
  const [x, y] = [view.x(node), view.y(node)];
  const name = fullName(node.data.data.learnware);
  const gap = view.rowHeight < LABEL_HEIGHT ? 2 * BAR : 12;
  const hidden = node.data.value! - 1;
  if (node.children) context.fillText(fitted(context, name, view.columnWidth - 40), x + 8, y - 10);
  else
    context.fillText(
      fitted(context, hidden > 0 ? `${name} (+${hidden})` : name, view.width - x - gap - 4),
      x + gap,
      y,
    );
}

/** Where not every name has room: the chosen node's, and those of branches and outermost leaves that are well apart. */
function fewNames(nodes: Placed[], depth: number, view: View, chosen: Placed | undefined): Placed[] {
  const named = chosen ? [chosen] : [];
  const isClear = (node: Placed): boolean =>
    named.every(
      (other) => other.depth !== node.depth || Math.abs(view.y(other) - view.y(node)) > LABEL_HEIGHT,
    );
  // Another leaf's name would run across the links to its right.
  const isWanted = (node: Placed): boolean =>
    node.children
      ? node.data.value! * view.rowHeight > 2.5 * LABEL_HEIGHT
      : node.depth === depth && view.rowHeight >= NAMED_ROW && view.y(node) > LABEL_HEIGHT / 2;
  for (const node of nodes) if (isWanted(node) && isClear(node)) named.push(node);
  return named;
}

function markOf(node: Placed, fates: Emphasis["fates"]): Mark {
  if (fates) return fates.get(taskOf(node)) ?? "unreached";
  return node.data.data.learnware.active ? "active" : "retired";
}

export function drawTree(
  context: CanvasRenderingContext2D,
  { nodes, byTask, depth }: TreeLayout,
  view: View,
  { selected, lit, fates }: Emphasis,
): void {
  const style = getComputedStyle(context.canvas);
  const colour = (token: string): string => style.getPropertyValue(`--color-${token}`);
  function dots(those: Placed[], radius: number, token: string, square: boolean): void {
    context.fillStyle = colour(token);
    for (const node of those) {
      const [x, y] = [view.x(node), view.y(node)];
      if (square) context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      else {
        context.beginPath();
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.fill();
      }
    }
  }

  // Crowded rows have no height for dots, so their colours get width in its place.
  function bars(those: Placed[], offset: number, token: string): void {
    context.fillStyle = colour(token);
    const height = Math.max(1, view.rowHeight - 1);
    for (const node of those) context.fillRect(view.x(node) + offset, view.y(node) - height / 2, BAR, height);
  }

  context.clearRect(0, 0, view.width, view.height);
  context.fillStyle = colour("edge");
  // Thousands of links merge into a slab, which should stay behind the nodes.
  context.globalAlpha = view.rowHeight < 1 ? 0.25 : 0.55;
  drawLinks(context, nodes, view);
  context.globalAlpha = 1;

  const radius = Math.max(3, Math.min(5, view.rowHeight / 2.6));
  const crowded = view.rowHeight < 8;
  const inSight = nodes.filter(
    (node) => Math.abs(view.y(node) - view.height / 2) < view.height / 2 + LABEL_HEIGHT,
  );
  const marked = group(inSight, (node) => markOf(node, fates));
  marked.set(
    "lit",
    inSight.filter((node) => lit.has(taskOf(node))),
  );
  for (const [mark, { token, shape, size }] of Object.entries(MARKS)) {
    const those = marked.get(mark as Mark) ?? [];
    if (crowded) bars(those, mark === "lit" ? BAR / 2 + 2 : -BAR / 2, token);
    else dots(those, size * radius, token, shape === "square");
    if (!crowded && shape === "ring") dots(those, radius - 1.5, "surface", false);
  }
  const chosen = byTask.get(selected!);
  if (chosen) {
    context.strokeStyle = colour("ink");
    context.lineWidth = 2;
    context.beginPath();
    context.arc(view.x(chosen), view.y(chosen), radius + 5, 0, 2 * Math.PI);
    context.stroke();
  }

  context.fillStyle = colour("ink");
  context.font = `12px ${style.fontFamily}`;
  context.textBaseline = "middle";
  for (const node of view.rowHeight >= LABEL_HEIGHT ? inSight : fewNames(inSight, depth, view, chosen))
    drawLabel(context, node, view);
}
