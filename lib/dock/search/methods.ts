import { shuffler, sum } from "d3-array";
import { z } from "zod";
import { seededRandom } from "../random";
import { MAX_MEMBERS } from "../reuse/members";
import type { Space } from "../space/space";
import { densityAt, type Embedding } from "../spec/distance";
import type { Spec } from "../spec/spec";
import type { Ruler } from "../tree/cover-tree";
import { rankByEstimate } from "./auto";
import { lossVectorsOf } from "./elsi";
import { Mixer } from "./mixture";
import { ownDensity } from "./overlap";

export const searchMethodSchema = z.enum([
  "auto",
  "rkme-task",
  "rkme-instance",
  "a-distance",
  "elsi-traverse",
  "elsi-hash",
  "random",
]);
export type SearchMethod = z.infer<typeof searchMethodSchema>;

export interface Query {
  space: Space;
  spec: Spec;
  ruler: Ruler;
  count: number;
  seed: number;
}

/** Best first. `weights` are the leading models' shares of a blend; without them the first five share equally. */
export type Ranking = { models: number[]; weights?: number[] };

/** The specs among which `rkme-instance` looks for a mixture. */
const MIXED = 25;

function nearestActive({ space, ruler }: Query, count: number): number[] {
  return space.footing!.tree.nearest(ruler, count, (task) => space.active.has(task)).map(({ task }) => task);
}

/** The few specs whose mixture is nearest to the user's, heaviest first. */
function rkmeInstance(query: Query): Ranking {
  const { geometry } = query.space.footing!;
  const mix = (models: number[]): [number, number][] => {
    const mixer = new Mixer(models.map((model) => geometry.vector(model)));
    const weights = mixer.weights(mixer.products(geometry.sketch(query.spec).vector), 0);
    return models.map((model, at): [number, number] => [model, weights[at]]).sort((a, b) => b[1] - a[1]);
  };
  const near = nearestActive(query, Math.max(MIXED, query.count));
  const chosen = mix(
    mix(near)
      .slice(0, MAX_MEMBERS)
      .map(([model]) => model),
  ).filter(([, weight]) => weight > 0);
  return {
    models: [...new Set([...chosen.map(([model]) => model), ...near])],
    weights: chosen.map(([, weight]) => weight),
  };
}

/** The weighted error on a's points of a kernel classifier between two specs, each point left out of its own vote. */
function confusion(a: Embedding, b: Embedding): number {
  const [own, other] = [ownDensity(a), densityAt(a, b)];
  return sum(a.weights, (weight, point) => {
    const vote = Math.max(0, own[point] - weight) / Math.max(1e-9, 1 - weight);
    return weight * (other[point] / (other[point] + vote) || 0);
  });
}

/** The proxy A-distance is 2(1 − 2ε), so the spec that a classifier is worst at telling from the user's comes first. */
function aDistance({ space, spec }: Query): Ranking {
  const { geometry } = space.footing!;
  const user = geometry.embed(spec);
  const errors = [...space.active].map((model) => {
    const own = geometry.embed(geometry.specOf(model));
    return [model, confusion(user, own) + confusion(own, user)];
  });
  return { models: errors.sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([model]) => model) };
}

/** A model's share of a blend falls by e for each such step of its estimate behind the best. */
const BLEND_STEP = 0.15;

function auto({ space, spec, count }: Query): Ranking {
  const ranked = rankByEstimate(space, spec, count);
  const weights = ranked
    .slice(0, MAX_MEMBERS)
    .map(({ estimate }) => Math.exp((ranked[0].estimate - estimate) / BLEND_STEP));
  return { models: ranked.map(({ model }) => model), weights: weights.filter((weight) => weight > 0.05) };
}

export const METHODS: Record<SearchMethod, (query: Query) => Ranking> = {
  auto,
  "rkme-task": (query) => ({ models: nearestActive(query, query.count) }),
  "rkme-instance": rkmeInstance,
  "a-distance": aDistance,
  "elsi-traverse": ({ space, spec }) => {
    const vectors = lossVectorsOf(space);
    return { models: vectors.rank(space.active, vectors.mixture(spec)) };
  },
  "elsi-hash": ({ space, spec, count }) => {
    const vectors = lossVectorsOf(space);
    const mixture = vectors.mixture(spec);
    return { models: vectors.rank(vectors.candidates(mixture, count), mixture) };
  },
  random: ({ space, seed }) => ({ models: shuffler(seededRandom(seed))([...space.active]) }),
};
