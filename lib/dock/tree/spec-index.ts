import { greatest, least, maxIndex, minIndex, sum } from "d3-array";
import { z } from "zod";
import { meanOf, squaredGap } from "../numeric/linear";
import { squaredGaps } from "../numeric/pairwise";

/** Every active model is measured on this many tasks, the anchors, however far from its own they are. */
export const MAX_ANCHORS = 64;
const ROUNDS = 4;

/** ELSI's specification index: specs split in two again and again, each cluster with a task that speaks for it. */
export interface Cluster {
  task: number;
  halves?: [Cluster, Cluster];
}
export const clusterSchema: z.ZodType<Cluster> = z.object({
  task: z.number().int(),
  halves: z.lazy(() => z.tuple([clusterSchema, clusterSchema])).optional(),
});

type VectorOf = (task: number) => Float32Array;

interface Leaf {
  cluster: Cluster;
  members: number[];
  mean: Float32Array;
  scatter: number;
}

function leafOf(members: number[], vectorOf: VectorOf): Leaf {
  const vectors = members.map(vectorOf);
  const mean = meanOf(vectors);
  const gaps = squaredGaps([mean], vectors);
  return {
    cluster: { task: members[minIndex(gaps)] },
    members,
    mean,
    scatter: members.length > 1 ? sum(gaps) : 0,
  };
}

/** 2-means, started from two members far apart. Null when the members are all alike. */
function halve({ members, mean }: Leaf, vectorOf: VectorOf): Leaf[] | null {
  const vectors = members.map(vectorOf);
  const farthest = (from: Float32Array): Float32Array => vectors[maxIndex(squaredGaps([from], vectors))];
  let centres = [farthest(mean), farthest(farthest(mean))];
  let halves: Leaf[] | null = null;
  for (let round = 0; round < ROUNDS; round++) {
    const sides: number[][] = [[], []];
    const gaps = squaredGaps(centres, vectors);
    members.forEach((task, at) => sides[Number(gaps[members.length + at] < gaps[at])].push(task));
    if (sides.some(({ length }) => length === 0)) break;
    halves = sides.map((side) => leafOf(side, vectorOf));
    centres = halves.map((half) => half.mean);
  }
  return halves;
}

/** Divisive clustering: splits the most scattered cluster until there is one for each anchor. */
export function buildSpecIndex(tasks: number[], vectorOf: VectorOf): Cluster {
  const root = leafOf(tasks, vectorOf);
  const leaves = [root];
  while (leaves.length < MAX_ANCHORS) {
    const widest = greatest(leaves, ({ scatter }) => scatter)!;
    if (widest.scatter === 0) break;
    const halves = halve(widest, vectorOf);
    widest.scatter = 0;
    if (!halves) continue;
    widest.cluster.halves = [halves[0].cluster, halves[1].cluster];
    leaves.splice(leaves.indexOf(widest), 1, ...halves);
  }
  return root.cluster;
}

export function leavesOf({ task, halves }: Cluster): number[] {
  return halves ? halves.flatMap(leavesOf) : [task];
}

/** The anchor that speaks for a spec. */
export function anchorFor({ task, halves }: Cluster, vector: Float32Array, vectorOf: VectorOf): number {
  return halves
    ? anchorFor(
        least(halves, (half) => squaredGap(vectorOf(half.task), vector))!,
        vector,
        vectorOf,
      )
    : task;
}
