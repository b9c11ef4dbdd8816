import { leastPlaces } from "../numeric/pairwise";
import type { Estimates, Estimator } from "../search/estimator";
import { capByAccount, latestInTurn } from "../space/account-cap";
import type { Space } from "../space/space";
import type { Spec } from "../spec/spec";

/** The latest specs on which models are compared, which bounds the cost. */
const MOST_SPECS = 512;
/** A model is near the top of a task when it is, or for all we know may be, ahead of the one in this place. */
const PLACE = 2;
/** Where rankings are mostly luck, the top is wider: by this power of the share that is not. */
const WIDENING = 2.2;
/** But it never takes in a model that is this far behind, in the logarithm of its error. */
const BEYOND_LUCK = 0.2;
/** "For all we know": this many deviations of its estimate. */
const DOUBT = 0.5;

interface Field extends Estimates {
  weight: number;
  /** The best of the models still in the contest, as places in `entrants`. Those that left have infinite values. */
  top: number[];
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
  private readonly bySpec: Map<Spec, Estimates>;
  private readonly place: number;
  private readonly leads: Float64Array;
  private readonly places: Map<number, number>;

  /** An earlier entrant wins a tie. */
  constructor(
    space: Space,
    private readonly estimator: Estimator,
    private readonly entrants: readonly number[],
  ) {
    const specs = recentSpecs(space);
    const weights = capByAccount(specs.map(({ account }) => ({ account, weight: 1 })));
    const estimates = estimator.estimate(
      entrants,
      specs.map(({ spec }) => estimator.signals.probe(spec)),
    );
    this.places = new Map(entrants.map((model, at) => [model, at]));
    this.place = Math.round(PLACE / estimator.tempered.particular ** WIDENING);
    this.leads = new Float64Array(entrants.length);
    this.fields = estimates.map((own, at) => ({ ...own, weight: weights[at], top: [] }));
    this.bySpec = new Map(specs.map(({ spec }, at) => [spec, estimates[at]]));
    for (const field of this.fields) this.count(field, 1);
  }

  /** Infinite for the last models left. */
  lead(model: number): number {
    return this.places.size < PLACE ? Infinity : this.leads[this.places.get(model)!];
  }

  /** By how much each model still in the contest is estimated to beat one of them on a spec, the greatest first. */
  gainsOver(model: number, spec: Spec): { by: number; gain: number }[] {
    const { estimator, entrants, places } = this;
    const { values } =
      this.bySpec.get(spec) ?? estimator.estimate(entrants, [estimator.signals.probe(spec)])[0];
    const own = values[places.get(model)!];
    const gains = [];
    for (const [by, place] of places) if (by !== model) gains.push({ by, gain: own - values[place] });
    return gains.sort((a, b) => b.gain - a.gain);
  }

  remove(model: number): void {
    const place = this.places.get(model)!;
    this.places.delete(model);
    for (const field of this.fields) {
      const wasTop = field.top.includes(place);
      if (wasTop) this.count(field, -1);
      field.values[place] = Infinity;
      if (wasTop) this.count(field, 1);
    }
  }

  private count(field: Field, sign: number): void {
    const { weight, values, deviations } = field;
    field.top = leastPlaces(values, this.place);
    const valueIn = (place: number): number => values[field.top[place - 1]] ?? Infinity;
    const bar = Math.min(valueIn(this.place), valueIn(PLACE) + BEYOND_LUCK);
    for (let place = 0; place < values.length; place++) {
      const lead = bar - values[place] + DOUBT * deviations[place];
      if (lead > 0) this.leads[place] += sign * weight * lead;
    }
  }
}
