import { leastPlaces, squaredGaps } from "../numeric/pairwise";
import { remembered } from "../remembered";

/** The first features span most of a spec, and the gap in them alone is a lower bound. */
const HEAD = 32;
/** A longer list is searched by those first. */
const SHORT = 1000;

/** Sketches' vectors, to which others are only ever added. Of two that are equally near, the earlier comes first. */
export class VectorList {
  private readonly vectors: Float32Array[] = [];
  private readonly heads: Float32Array[] = [];
  private readonly nearestOnes = new WeakMap<
    Float32Array,
    { compared: number; place: number; gap: number }
  >();
  /** One event or search asks about one spec several times. */
  private latest?: { vector: Float32Array; gaps: Float32Array };

  constructor(private readonly short = SHORT) {}

  add(vector: Float32Array): void {
    this.vectors.push(vector);
    this.heads.push(vector.subarray(0, HEAD));
    this.latest = undefined;
  }

  /** The places of the `count` nearest, nearest first. */
  nearest(vector: Float32Array, count: number): number[] {
    const isShort = this.vectors.length <= this.short;
    if (this.latest?.vector !== vector) {
      const gaps = isShort
        ? squaredGaps([vector], this.vectors)
        : squaredGaps([vector.subarray(0, HEAD)], this.heads);
      this.latest = { vector, gaps };
    }
    const { gaps } = this.latest;
    if (isShort) return leastPlaces(gaps, count);
    const bar = Math.max(...this.gapsAt(vector, leastPlaces(gaps, count)));
    const places: number[] = [];
    for (let place = 0; place < gaps.length; place++) if (gaps[place] <= bar) places.push(place);
    return leastPlaces(this.gapsAt(vector, places), count).map((at) => places[at]);
  }

  /** The first of `nearest`. Every fit asks it of every trial, so later calls compare only what is new. */
  nearestOne(vector: Float32Array): number {
    const best = remembered(this.nearestOnes, vector, () => {
      const [place] = this.nearest(vector, 1);
      return { compared: this.vectors.length, place, gap: this.gapsAt(vector, [place])[0] };
    });
    squaredGaps([vector], this.vectors.slice(best.compared)).forEach((gap, at) => {
      if (gap < best.gap) Object.assign(best, { gap, place: best.compared + at });
    });
    best.compared = this.vectors.length;
    return best.place;
  }

  private gapsAt(vector: Float32Array, places: number[]): Float32Array {
    return squaredGaps(
      [vector],
      places.map((place) => this.vectors[place]),
    );
  }
}
