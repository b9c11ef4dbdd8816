"use client";

import { pointer, select, zoom, zoomIdentity, zoomTransform } from "d3";
import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { fullName } from "@/components/learnware/naming";
import { Button } from "@/components/ui/button";
import { counted } from "@/lib/dock/filter/wording";
import { drawTree, type Emphasis, nodeAt, type View, viewOf } from "./draw";
import { neighbour, type Placed, taskOf, type TreeLayout } from "./layout";

interface Props extends Emphasis {
  layout: TreeLayout;
  onSelect: (task: number) => void;
  onToggle: (task: number) => void;
  /** Sits beside the zoom buttons. */
  children: ReactNode;
}

/** The height of a row at which names read well. */
const ROOMY = 26;
/** The least at which one row can be told from the next. */
const DISTINCT = 2;

const viewIn = (canvas: HTMLCanvasElement, layout: TreeLayout): View =>
  viewOf(layout, canvas.clientWidth, canvas.clientHeight, zoomTransform(canvas));

/** The tree on a canvas, which stays smooth where thousands of SVG elements would not. */
export function TreeCanvas({ layout, selected, lit, fates, onSelect, onToggle, children }: Props): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const [behaviour] = useState(() => zoom<HTMLCanvasElement, unknown>().clickDistance(4));
  const [scale, setScale] = useState(1);

  useEffect(() => {
    const canvas = ref.current!;
    const context = canvas.getContext("2d")!;
    let frame = 0;
    function redraw(): void {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() =>
        drawTree(context, layout, viewIn(canvas, layout), { selected, lit, fates }),
      );
    }
    function fit(): void {
      const { clientWidth: width, clientHeight: height } = canvas;
      behaviour.scaleExtent([1, Math.max(2, (2 * ROOMY * layout.rows) / height)]).translateExtent([
        [0, 0],
        [width, height],
      ]);
      const [wide, high] = [width, height].map((length) => Math.round(length * devicePixelRatio));
      if (canvas.width !== wide || canvas.height !== high)
        Object.assign(canvas, { width: wide, height: high });
      context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      redraw();
    }
    fit();
    behaviour.on("zoom", redraw).on("end", () => setScale(zoomTransform(canvas).k));
    select(canvas).call(behaviour).on("dblclick.zoom", null);
    const observer = new ResizeObserver(fit);
    observer.observe(canvas);
    const theme = matchMedia("(prefers-color-scheme: dark)");
    theme.addEventListener("change", redraw);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      theme.removeEventListener("change", redraw);
    };
  }, [behaviour, layout, selected, lit, fates]);

  // A node chosen by name or by key is brought into sight, close enough to read.
  useEffect(() => {
    const canvas = ref.current!;
    const node = layout.byTask.get(selected!);
    const view = viewIn(canvas, layout);
    if (!node || (view.rowHeight >= DISTINCT && view.y(node) > 0 && view.y(node) < view.height)) return;
    if (view.rowHeight < ROOMY) select(canvas).call(behaviour.scaleBy, ROOMY / view.rowHeight);
    select(canvas).call(behaviour.translateTo, 0, node.x * view.height);
  }, [behaviour, layout, selected]);

  const zoomBy = (factor: number): void => void select(ref.current!).call(behaviour.scaleBy, factor);
  const hit = (event: MouseEvent): Placed | undefined =>
    nodeAt(layout, viewIn(ref.current!, layout), pointer(event, ref.current));

  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-center justify-end gap-1.5">
        <div className="min-w-0 flex-1 basis-60 text-xs text-muted">{children}</div>
        <output aria-label="Zoom" className="mr-1 text-xs text-muted tabular-nums">
          {scale < 10 ? `${Math.round(100 * scale)}%` : `${Math.round(scale)}×`}
        </output>
        <Button small aria-label="Zoom out" onClick={() => zoomBy(0.5)}>
          <ZoomOut />
        </Button>
        <Button small aria-label="Zoom in" onClick={() => zoomBy(2)}>
          <ZoomIn />
        </Button>
        <Button
          small
          aria-label="Show the whole tree"
          onClick={() => select(ref.current!).call(behaviour.transform, zoomIdentity)}
        >
          <Maximize />
        </Button>
      </div>
      <canvas
        ref={ref}
        tabIndex={0}
        role="application"
        aria-label={`Cover tree, ${counted(layout.nodes.length, "node")} shown. Arrow keys move between nodes, and Enter collapses or expands one.`}
        className="h-[28rem] w-full cursor-grab rounded-lg border active:cursor-grabbing sm:h-[34rem]"
        onClick={({ nativeEvent }) => {
          const node = hit(nativeEvent);
          // The first click of two has chosen the node, and may have moved it.
          if (nativeEvent.detail === 2 && selected !== undefined) onToggle(selected);
          else if (node) onSelect(taskOf(node));
        }}
        onMouseMove={({ nativeEvent, currentTarget }) => {
          const node = nativeEvent.buttons === 0 && hit(nativeEvent);
          currentTarget.title = node ? fullName(node.data.data.learnware) : "";
        }}
        onKeyDown={(event) => {
          const from = layout.byTask.get(selected!);
          if (event.key === "Enter" && from) onToggle(taskOf(from));
          if (!event.key.startsWith("Arrow")) return;
          event.preventDefault();
          const to = from ? neighbour(layout, from, event.key) : layout.nodes[0];
          if (to) onSelect(taskOf(to));
        }}
      />
    </div>
  );
}
