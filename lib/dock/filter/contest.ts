import { range } from "d3-array";
import type { Estimator } from "../search/estimator";
import { capByAccount, latestInTurn } from "../space/account-cap";
import type { Space } from "../space/space";
import type { Spec } from "../spec/spec";

/** The latest specs on which models are compared, which bounds the cost. */
const MOST_SPECS = 512;
/** A model is near the top of a task when it is, or for all we know may be, ahead of the one in this place. */
const PLACE = 2;
/** "For all we know": this many deviations of its estimate. */
const DOUBT = 0.5;

interface Field {
  weight: number;
  /** The models still in the contest, best first, as places in `entrants`. */
  order: number[];
  estimates: Float64Array;
  /** Each estimate less the doubt about it. */
  hopes: Float64Array;
}

/** Every spec that the space has been sent is evidence of what people need, a rejected upload's too. */
function recentSpecs(space: Space): { spec: Spec; account: string }[] {
  const shared = space.trials.flatMap(({ spec, account }) => (spec ? [{ spec, account }] : []));
  const uploaded = [...space.uploads.values()].filter(({ id }) => space.standings.get(id)!.state !== "held");
  return latestInTurn([...uploaded, ...shared], MOST_SPECS);
}

/** Ranks models on every task, and tells how far each one leads where it is near the top. */
export class Contest {
  private readonly fields: Field[];
  private readonly leads: Float64Array;
  private readonly places: Map<number, number>;

  constructor(space: Space, estimator: Estimator, entrants: readonly number[]) {
    const specs = recentSpecs(space);
    const weights = capByAccount(specs.map(({ account }) => ({ account, weight: 1 })));
    this.places = new Map(entrants.map((model, at) => [model, at]));
    this.leads = new Float64Array(entrants.length);
    this.fields = specs.map(({ spec }, at) => {
      const probe = estimator.signals.probe(spec);
      const estimates = Float64Array.from(entrants, (model) => estimator.estimate(model, probe));
      const hopes = estimates.map(
        (estimate, place) => estimate - DOUBT * estimator.deviation(entrants[place], probe),
      );
      const order = range(entrants.length).sort((a, b) => estimates[a] - estimates[b] || b - a);
      return { weight: weights[at], order, estimates, hopes };
    });
    for (const field of this.fields) this.count(field, 1);
  }

  get models(): number[] {
    return [...this.places.keys()];
  }

  /** Infinite for the last models left. */
  lead(model: number): number {
    return this.places.size < PLACE ? Infinity : this.leads[this.places.get(model)!];
  }

  remove(model: number): void {
    const place = this.places.get(model)!;
    this.places.delete(model);
    for (const field of this.fields) {
      const rank = field.order.indexOf(place);
      if (rank < PLACE) this.count(field, -1);
      field.order.splice(rank, 1);
      if (rank < PLACE) this.count(field, 1);
    }
  }

  private count({ weight, order, estimates, hopes }: Field, sign: number): void {
    const bar = estimates[order[Math.min(PLACE, order.length) - 1]];
    for (const place of order) this.leads[place] += sign * weight * Math.max(0, bar - hopes[place]);
  }
}
