import { dot, outerOf } from "../numeric/linear";
import { products } from "../numeric/pairwise";
import { remembered } from "../remembered";
import type { Footing, Space } from "../space/space";
import { WEEK } from "../time";
import { type Evidence, gatherEvidence } from "../trial/evidence";
import { LocalEvidence } from "../trial/local";
import { temper, type Tempered } from "../trial/sampling";
import { type ModelFit, priorFit, regress, type Regression } from "../trial/regression";
import { type Probe, SIGNALS, type Signals, signalsOf } from "./signals";
import { growth } from "./variogram";

/** A model is ranked by its estimate plus this many deviations, so that a lucky few trials do not put it first. */
const CAUTION = 1.5;
/** Searches and panels share a fit until this share of the trials is new. */
const STALE_SHARE = 0.02;

/** The share of the loss expected from its age that a model bears whatever the data, so that stale ones go. */
const STALENESS = 0.3;
/** An older version bears this much whatever trials say: they are on past data, and it has had more of them. */
const SUPERSEDED = 0.1;
const PROBES_AT_A_TIME = 64;

/** Of some models on the same data. */
export interface Estimates {
  /** The logarithm of each one's root mean squared error, less a level that all models share on those data. */
  values: Float64Array;
  deviations: Float32Array;
}

export interface Ranked {
  model: number;
  value: number;
  deviation: number;
  /** The value, made cautious. */
  estimate: number;
}

interface PackedFit {
  coefficients: Float32Array;
  covariance: Float32Array;
}

/** Estimates how well each active model does on any data, from the signals and the trials. */
export class Estimator {
  readonly signals: Signals;
  readonly evidence: Evidence[];
  readonly regression: Regression;
  readonly trialCount: number;
  readonly tempered: Tempered;
  private readonly untried: ModelFit;
  private readonly local: LocalEvidence;
  private readonly packed = new Map<ModelFit, PackedFit>();

  /** For a space with at least one task. */
  constructor(private readonly space: Space) {
    this.signals = signalsOf(space);
    this.evidence = gatherEvidence(space, this.signals);
    this.regression = regress(this.evidence, this.signals.dimensions);
    this.local = new LocalEvidence(this.evidence, this.regression.residuals, this.signals.variance);
    this.tempered = temper(space, this.evidence, this.regression);
    this.trialCount = space.trials.length;
    this.untried = priorFit(this.signals.dimensions);
  }

  /** For each probe, the models' estimates. */
  estimate(models: readonly number[], probes: readonly Probe[]): Estimates[] {
    const { noise } = this.regression;
    const { particular, weights, level } = this.tempered;
    const fits = models.map((model) => this.fitOf(model));
    const starts = models.map((model) => this.staleness(model) + level(model));
    const found: Estimates[] = [];
    for (let first = 0; first < probes.length; first += PROBES_AT_A_TIME) {
      const some = probes.slice(first, first + PROBES_AT_A_TIME);
      const signals = this.signals.table(models, some, this.space.present);
      const values = this.local.corrections(models, some);
      const own = products(
        some.map(({ place }) => new Float32Array(place)),
        fits.map(({ coefficients }) => coefficients),
      );
      const deviations = products(
        some.map(({ place }) => outerOf(place)),
        fits.map(({ covariance }) => covariance),
      );
      for (let pair = 0, at = 0; pair < values.length; pair++) {
        let value = starts[pair % models.length] + particular * (own[pair] + values[pair]);
        for (let signal = 0; signal < weights.length; signal++) value += weights[signal] * signals[at++];
        values[pair] = value;
        deviations[pair] = noise * Math.sqrt(Math.max(0, deviations[pair]));
      }
      for (let row = 0; row < some.length; row++) {
        const [from, to] = [row * models.length, (row + 1) * models.length];
        found.push({ values: values.subarray(from, to), deviations: deviations.subarray(from, to) });
      }
    }
    return found;
  }

  /** How much one more score of a model on some data would move its estimate there, as a share of the surprise. */
  leverage(model: number, { place }: Probe): number {
    const whitened = this.regression.models.get(model)!.precision.whiten(place);
    return dot(whitened, whitened);
  }

  private fitOf(model: number): PackedFit {
    const fit = this.regression.models.get(model) ?? this.untried;
    return remembered(this.packed, fit, () => ({
      coefficients: new Float32Array(fit.coefficients),
      covariance: fit.precision.packedInverse(),
    }));
  }

  private staleness(model: number): number {
    const { epoch, uploads } = this.space;
    const upload = uploads.get(model)!;
    return (
      STALENESS * growth(epoch!.variogram, 0, (this.space.present - upload.date) / WEEK) +
      SUPERSEDED * Math.log1p(this.signals.newerVersions(upload, this.space.present))
    );
  }

  /** The part of a model's estimate that does not depend on the data. */
  overall(model: number): number {
    const { particular, weights, level } = this.tempered;
    const own = level(model) + particular * (this.regression.models.get(model)?.coefficients[0] ?? 0);
    const weight = weights[SIGNALS.indexOf("elsi")] + weights[SIGNALS.indexOf("general")];
    return this.staleness(model) + weight * this.signals.general(model) + own;
  }

  /** Best first, by their cautious estimates. */
  rank(among: Iterable<number>, probe: Probe): Ranked[] {
    const models = [...among];
    const [{ values, deviations }] = this.estimate(models, [probe]);
    return models
      .map((model, at) => ({
        model,
        value: values[at],
        deviation: deviations[at],
        estimate: values[at] + CAUTION * deviations[at],
      }))
      .sort((a, b) => a.estimate - b.estimate || b.model - a.model);
  }
}

const recent = new WeakMap<Footing, Estimator>();

/** An estimator that may lack the latest few trials. A decision makes its own, so that it rests on the state alone. */
export function recentEstimator(space: Space): Estimator {
  const known = recent.get(space.footing!);
  if (known?.signals === signalsOf(space) && space.trials.length <= known.trialCount * (1 + STALE_SHARE))
    return known;
  const estimator = new Estimator(space);
  recent.set(space.footing!, estimator);
  return estimator;
}
