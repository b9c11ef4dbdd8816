import { greatest, least, sum } from "d3-array";
import { z } from "zod";
import { addScaled, squaredGap } from "../numeric/linear";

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

type VectorOf = (task: number) => Float64Array;

interface Leaf {
  cluster: Cluster;
  members: number[];
  mean: Float64Array;
  scatter: number;
}

function leafOf(members: number[], vectorOf: VectorOf): Leaf {
  const mean = new Float64Array(vectorOf(members[0]).length);
  for (const task of members) addScaled(mean, vectorOf(task), 1 / members.length);
  const gap = (task: number): number => squaredGap(vectorOf(task), mean);
  return {
    cluster: { task: least(members, gap)! },
    members,
    mean,
    scatter: members.length > 1 ? sum(members, gap) : 0,
  };
}

/** 2-means, started from two members far apart. Null when the members are all alike. */
function halve({ members, mean }: Leaf, vectorOf: VectorOf): Leaf[] | null {
  const farthest = (from: Float64Array): Float64Array =>
    vectorOf(greatest(members, (task) => squaredGap(vectorOf(task), from))!);
  let centres = [farthest(mean), farthest(farthest(mean))];
  let halves: Leaf[] | null = null;
  for (let round = 0; round < ROUNDS; round++) {
    const sides: number[][] = [[], []];
    for (const task of members) {
      sides[Number(squaredGap(vectorOf(task), centres[1]) < squaredGap(vectorOf(task), centres[0]))].push(
        task,
      );
    }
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
export function anchorFor({ task, halves }: Cluster, vector: Float64Array, vectorOf: VectorOf): number {
  return halves
    ? anchorFor(
        least(halves, (half) => squaredGap(vectorOf(half.task), vector))!,
        vector,
        vectorOf,
      )
    : task;
}
