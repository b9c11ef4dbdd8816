import { mean, median, sum } from "d3-array";
import { products, squaredGaps } from "../numeric/pairwise";
import { remembered } from "../remembered";
import type { Sketch } from "../space/atlas";
import type { Upload } from "../space/change";
import type { Footing, Space } from "../space/space";
import { clamp } from "../spec/clamp";
import type { Spec } from "../spec/spec";
import { WEEK } from "../time";
import { Mixer } from "./mixture";
import { PrincipalAxes } from "./principal-axes";
import { foreignSquare, storedSquare } from "./stored-square";
import { twinOf, withTwin } from "./twin";
import { growth } from "./variogram";

/** Spreads a mixture over several tasks, whose own models' errors then average out. */
export const MIXTURE_RIDGE = 0.2;
/** Losses whose squares are below this share of ξ² are all as good as none. */
const NEGLIGIBLE = 0.05;
const [LEAST_STAKE, GREATEST_STAKE] = [0.3, 1.3];
/** A row count is only a claim, so it counts no further than a factor of e^this from the usual. */
const ROWS_REACH = 0.7;

/** What is known of a model on some data without any labels. Each is larger when the model is likely to be worse. */
export const SIGNALS = [
  "elsi",
  "twin",
  "foreignness",
  "thinness",
  "general",
  "remoteness",
  "scarcity",
  "age",
  "superseded",
] as const;

/** Some data, as the signals see them. */
export interface Probe {
  /** The weights with which the anchors mix to its spec. */
  mixture: Float32Array;
  /** The squared distance from that mixture to the spec. */
  remainder: number;
  spec: Spec;
  sketch: Sketch;
  /** The share of it that lies near no landmark. */
  elsewhere: number;
  /** Along the principal axes. */
  place: Float64Array;
}

interface Profile {
  upload: Upload;
  /** Squared, on the anchors. */
  losses: Float32Array;
  sketch: Sketch;
  general: number;
  /** By landmark: 1 / √(the share of its training data there). */
  thinness: Float32Array;
  kinship: Float32Array;
}

/**
 * How much each anchor's relative loss counts. Users pay in the target's units, and a task with little spread
 * would otherwise favour whichever model predicts least. The bounds keep small stores beside very large ones.
 */
function stakesOf({ layout, tasks }: Space, anchors: readonly number[]): Float64Array {
  const spreads = Float64Array.from(anchors, (task) =>
    layout.task === "regression" ? tasks.get(task)!.spread : 1,
  );
  const usual = median(spreads)!;
  const stakes = spreads.map((spread) => clamp(spread / usual, LEAST_STAKE, GREATEST_STAKE) ** 2);
  const total = sum(stakes);
  return stakes.map((stake) => (stake * stakes.length) / total);
}

export class Signals {
  readonly anchors: readonly number[];
  private readonly negligible: number;
  private readonly usualRows: number;
  /** By anchor, with a mean of 1. */
  private readonly stakes: Float64Array;
  private readonly mixer: Mixer;
  private readonly axes: PrincipalAxes;
  private readonly probes = new WeakMap<Spec, Probe>();
  private readonly generals = new Map<number, number>();
  private readonly profiles = new Map<number, Profile>();

  constructor(private readonly space: Space) {
    this.anchors = space.anchors();
    this.negligible =
      1e-9 + NEGLIGIBLE * median(this.anchors, (task) => storedSquare(space, task, space.epoch!.threshold))!;
    this.usualRows = median(this.anchors, (task) => space.tasks.get(task)!.spec.rows)!;
    this.stakes = stakesOf(space, this.anchors);
    this.mixer = new Mixer(this.anchors.map((task) => space.footing!.geometry.vector(task)));
    this.axes = new PrincipalAxes(this.mixer);
  }

  /** The anchors' mean squared distance from their mean. */
  get variance(): number {
    return this.mixer.variance;
  }

  /** The length of a probe's `place`. */
  get dimensions(): number {
    return this.axes.dimensions;
  }

  probe(spec: Spec): Probe {
    return remembered(this.probes, spec, () => {
      const sketch = this.space.footing!.geometry.sketch(spec);
      const inner = this.mixer.products(sketch.vector);
      const mixture = this.mixer.weights(inner, MIXTURE_RIDGE);
      return {
        mixture: new Float32Array(mixture),
        remainder: this.mixer.squaredGap(sketch.vector, inner, mixture),
        spec,
        sketch,
        elsewhere: Math.max(0, 1 - sum(sketch.shares)),
        place: this.axes.place(inner),
      };
    });
  }

  /** For each probe and within it each model, the SIGNALS in their order, for data of the given date. */
  table(models: readonly number[], probes: readonly Probe[], date: number): Float64Array {
    const profiles = models.map((model) => this.profile(model));
    const mixed = products(
      probes.map(({ mixture }) => mixture),
      profiles.map(({ losses }) => losses),
    );
    const thin = products(
      probes.map(({ sketch }) => sketch.shares),
      profiles.map(({ thinness }) => thinness),
    );
    const kin = products(
      probes.map(({ place }) => new Float32Array(place)),
      profiles.map(({ kinship }) => kinship),
    );
    const gaps = squaredGaps(
      probes.map(({ sketch }) => sketch.vector),
      profiles.map(({ sketch }) => sketch.vector),
    );
    const { variogram } = this.space.epoch!;
    const twins = probes.map((probe) => twinOf(this.space, probe, date));
    const table = new Float64Array(gaps.length * SIGNALS.length);
    profiles.forEach(({ general, thinness, upload }, column) => {
      const scarcity = clamp(Math.log(this.usualRows / upload.spec.rows), -ROWS_REACH, ROWS_REACH);
      const weeks = Math.max(0, date - upload.date) / WEEK;
      const age = Math.log1p(weeks);
      const superseded = Math.log1p(this.newerVersions(upload, date));
      const unseen = thinnessOf(0, thinness.length);
      for (let row = 0, pair = column; row < probes.length; row++, pair += models.length) {
        const [{ elsewhere }, twin] = [probes[row], twins[row]];
        let at = pair * SIGNALS.length;
        const elsi = (table[at++] = this.logRoot(mixed[pair]));
        table[at++] = twin ? this.logRoot(withTwin(this.space, upload.id, twin, mixed[pair])) - elsi : 0;
        table[at++] = -kin[pair];
        table[at++] = Math.log(thin[pair] + elsewhere * unseen);
        table[at++] = general;
        table[at++] = growth(variogram, gaps[pair], weeks);
        table[at++] = scarcity;
        table[at++] = age;
        table[at] = superseded;
      }
    });
    return table;
  }

  /** How many later versions of an upload's name had been admitted by a date. */
  newerVersions(upload: Upload, date: number): number {
    const { space } = this;
    return sum(space.versionsOf(upload), (other) =>
      Number(
        other.id > upload.id && other.date >= upload.date && other.date <= date && space.tasks.has(other.id),
      ),
    );
  }

  /** The signal of that name: a model's loss over all the anchors. */
  general(model: number): number {
    return remembered(this.generals, model, () => this.logRoot(mean(this.anchorLosses(model))!));
  }

  private anchorLosses(model: number): number[] {
    return this.anchors.map((task, at) => this.stakes[at] * foreignSquare(this.space, model, task));
  }

  private logRoot(squared: number): number {
    return 0.5 * Math.log(squared + this.negligible);
  }

  private profile(model: number): Profile {
    return remembered(this.profiles, model, () => {
      const { geometry } = this.space.footing!;
      const losses = this.anchorLosses(model);
      const sketch = geometry.sketch(geometry.specOf(model));
      const thinness = sketch.shares.slice();
      for (let at = 0; at < thinness.length; at++) thinness[at] = thinnessOf(thinness[at], thinness.length);
      return {
        losses: new Float32Array(losses),
        upload: this.space.uploads.get(model)!,
        sketch,
        general: this.general(model),
        kinship: this.axes.kinship(this.axes.place(this.mixer.products(sketch.vector))),
        thinness,
      };
    });
  }
}

const thinnessOf = (share: number, landmarks: number): number => 1 / Math.sqrt(share * landmarks + 0.02);

const cache = new WeakMap<Footing, Signals>();

/** For a space with at least one task. They last until the epoch or the anchors change. */
export function signalsOf(space: Space): Signals {
  const known = cache.get(space.footing!);
  if (known && known.anchors.length === space.anchors().length) return known;
  const signals = new Signals(space);
  cache.set(space.footing!, signals);
  return signals;
}
