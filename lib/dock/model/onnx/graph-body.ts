import { max, sum } from "d3-array";
import { Refusal } from "../../refusal";
import type { Table } from "../../table/table";
import type { GraphRunner, GraphTensor } from "../graph/runner";
import type { GraphBody, ModelInput } from "../model";
import { damaged, otherJob, unsupported } from "../refusals";
import { makeFeeds } from "./feeds";
import { encodedNames } from "./inputs";
import type { GraphOutputs } from "./outputs";
import { withOutputs } from "./rewrite";
import { numbersOf } from "./values";
import { allNodes, type Wiring } from "./wiring";

/** How far 32-bit probabilities may miss a sum of 1. */
const ROUNDING = 1e-3;

export function graphBody(
  file: Uint8Array,
  wiring: Wiring,
  inputs: readonly ModelInput[],
  meaning: GraphOutputs,
  runner?: GraphRunner,
): GraphBody {
  const outputs = [meaning.scores, meaning.label].filter((name) => name !== null);
  const graph = withOutputs(file, wiring.graph, outputs);
  const ports = wiring.inputs;
  const traced = new Set(inputs.flatMap(({ categories }) => categories ?? []));
  const names = new Set(allNodes(wiring.graph).flatMap(encodedNames));
  const width = meaning.classCount ?? 1;
  // ZipMap is taken out of the graph, so its check is made here.
  const mapsScores = wiring.graph.nodes.some(({ operator }) => operator === "ZipMap");

  async function run(table: Table): Promise<Float64Array> {
    if (!runner) throw unsupported("ONNX graphs other than forests here");
    const { feeds, runRows, unfit } = makeFeeds(ports, inputs, table);
    const runs = await runner.run(graph, { feeds, outputs, rows: table.rows });
    if (mapsScores && runs.some(([{ shape }]) => shape.at(-1) !== width))
      throw damaged(`its graph lists ${width} classes, but gives another number of scores`);
    const values = new Float64Array(runs.length * runRows * width);
    runs.forEach((tensors, at) =>
      values.set(readRun(tensors, feeds[at][0][1].shape[0], meaning), at * runRows * width),
    );
    for (const row of unfit) values.fill(NaN, row * width, (row + 1) * width);
    return values.slice(0, table.rows * width);
  }

  const otherNames = [...names].filter((name) => name !== "" && !traced.has(name));
  return { kind: "graph", bytes: graph.length, storedRows: storedRows(wiring), otherNames, run };
}

function readRun(
  tensors: GraphTensor[],
  rows: number,
  { scores, label, classCount, classes }: GraphOutputs,
): Float64Array {
  const width = classCount ?? 1;
  const given = scores === null ? [] : tensors[0].data;
  const values = new Float64Array(rows * width);
  if (given.length === values.length)
    values.set(given instanceof Float32Array ? given : Array.from<unknown, number>(given, Number));
  else if (classCount === null)
    throw otherJob("multi-target", `this one gives ${given.length} values for ${rows} rows`);
  if (classCount === null) return values;

  const labels = label === null ? [] : tensors[tensors.length - 1].data;
  for (let row = 0; row < rows; row++) {
    const shares = values.subarray(row * width, (row + 1) * width);
    if (isDistribution(shares) || shares.includes(NaN)) continue;
    // A model with margins instead of probabilities, as most support-vector models are, is sure of its label.
    const winner = classes?.findIndex((name) => String(name) === String(labels[row])) ?? Number(labels[row]);
    if (!(winner >= 0 && winner < width))
      throw new Refusal("The ONNX graph gives neither probabilities nor one of its classes.");
    shares.fill(0)[winner] = 1;
  }
  return values;
}

function isDistribution(shares: Float64Array): boolean {
  let total = 0;
  for (const share of shares) total += share < -ROUNDING ? NaN : share;
  return Math.abs(total - 1) <= ROUNDING;
}

/** Support vectors, and the matrix that a nearest-neighbour or Gaussian-process graph measures distances to. */
function storedRows({ graph, constants }: Wiring): number {
  const nodes = allNodes(graph);
  const vectors = sum(
    nodes,
    (node) => sum(numbersOf(node, "n_supports")) + sum(numbersOf(node, "vectors_per_class")),
  );
  const compares = nodes.some(({ operator }) => ["Scan", "CDist", "TopK"].includes(operator));
  const matrices = compares ? [...constants.values()].filter(({ shape }) => shape.length === 2) : [];
  return Math.max(0, vectors) + (max(matrices, ({ shape }) => shape[0]) ?? 0);
}
