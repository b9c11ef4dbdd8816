import { Cholesky, dot } from "../numeric/linear";
import { remembered } from "../remembered";
import type { Footing, Space } from "../space/space";
import { WEEK } from "../time";
import { type Evidence, gatherEvidence, presentOf } from "../trial/evidence";
import { LocalEvidence } from "../trial/local";
import { priorMatrix, regress, type Regression } from "../trial/regression";
import { type Probe, SIGNALS, type Signals, signalsOf } from "./signals";
import { growth } from "./variogram";

/** A model is ranked by its estimate plus this many deviations, so that a lucky few trials do not put it first. */
const CAUTION = 0.3;
/** Searches and panels share a fit until this share of the trials is new. */
const STALE_SHARE = 0.02;

/** Estimates how well each active model does on any data, from the signals and the trials. */
export class Estimator {
  readonly signals: Signals;
  readonly evidence: Evidence[];
  readonly regression: Regression;
  readonly trialCount: number;
  private readonly untried: Cholesky;
  private readonly local: LocalEvidence;
  private readonly corrections = new WeakMap<Probe, Map<number, number>>();

  /** For a space with at least one task. */
  constructor(private readonly space: Space) {
    this.signals = signalsOf(space);
    this.evidence = gatherEvidence(space, this.signals);
    this.regression = regress(this.evidence, this.signals.dimensions);
    this.local = new LocalEvidence(this.evidence, this.regression.residuals, this.signals.variance);
    this.trialCount = space.trials.length;
    this.untried = new Cholesky(priorMatrix(this.signals.dimensions), 0);
  }

  private today?: { number: number; date: number };

  /** The date at which models are judged. */
  get present(): number {
    if (this.today?.number !== this.space.number)
      this.today = { number: this.space.number, date: presentOf(this.space) };
    return this.today.date;
  }

  /** The logarithm of a model's root mean squared error, less a level that all models share on those data. */
  estimate(model: number, probe: Probe): number {
    const { weights, models } = this.regression;
    const own = models.get(model);
    const corrections = remembered(this.corrections, probe, () => this.local.corrections(probe.sketch));
    return (
      this.staleness(model) +
      (corrections.get(model) ?? 0) +
      dot(weights, this.signals.of(model, probe, this.present)) +
      (own ? dot(own.coefficients, probe.place) : 0)
    );
  }

  /** Kept out of the regression, where it would be averaged away over the data that a model never suited. */
  private staleness(model: number): number {
    const { epoch, uploads } = this.space;
    return growth(epoch!.variogram, "perWeek", (this.present - uploads.get(model)!.date) / WEEK);
  }

  /** The standard deviation of that estimate. */
  deviation(model: number, { place }: Probe): number {
    const whitened = (this.regression.models.get(model)?.precision ?? this.untried).whiten(place);
    return this.regression.noise * Math.sqrt(dot(whitened, whitened));
  }

  /** The part of a model's estimate that does not depend on the data. */
  overall(model: number): number {
    const { weights, models } = this.regression;
    const weight = weights[SIGNALS.indexOf("elsi")] + weights[SIGNALS.indexOf("general")];
    return (
      this.staleness(model) + weight * this.signals.general(model) + (models.get(model)?.coefficients[0] ?? 0)
    );
  }

  /** Active models with their cautious estimates, best first. */
  rank(models: Iterable<number>, probe: Probe): { model: number; estimate: number }[] {
    return [...models]
      .map((model) => ({
        model,
        estimate: this.estimate(model, probe) + CAUTION * this.deviation(model, probe),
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
