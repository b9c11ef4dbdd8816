import { leastPlaces, squaredGaps } from "../numeric/pairwise";
import { remembered } from "../remembered";

/** The first features span most of a spec, and the gap in them alone is a lower bound. */
const HEAD = 32;
/** In a longer list that bound leaves thousands, so only those with the nearest heads are compared in full. */
const SHORT = 2048;
const MOST_WITHIN = 256;
const likelyAmong = (count: number): number => 2 * count + 50;

interface Query {
  vector: Float32Array;
  /** By place: the squared gaps between the heads, and between the vectors where that is known (else 0). */
  headGaps: Float32Array;
  gaps: Float32Array;
}

/** Sketches' vectors, to which others are only ever added. Of two that are equally near, the earlier comes first. */
export class VectorList {
  private readonly vectors: Float32Array[] = [];
  private heads = new Float32Array(HEAD);
  private readonly nearestOnes = new WeakMap<
    Float32Array,
    { compared: number; place: number; gap: number }
  >();
  /** One event or search asks about one spec several times. */
  private latest?: Query;

  constructor(private readonly short = SHORT) {}

  add(vector: Float32Array): void {
    const start = HEAD * this.vectors.length;
    if (start === this.heads.length) {
      const { heads } = this;
      (this.heads = new Float32Array(2 * start)).set(heads);
    }
    this.heads.set(vector.subarray(0, HEAD), start);
    this.vectors.push(vector);
    this.latest = undefined;
  }

  /** The places of the `count` nearest, nearest first. In a long list it may miss a few, unless `count` is 1. */
  nearest(vector: Float32Array, count: number): number[] {
    const query = this.query(vector);
    const isRough = count > 1 && this.vectors.length > this.short;
    let places = leastPlaces(query.headGaps, isRough ? likelyAmong(count) : count);
    if (!isRough) {
      const bar = Math.max(...this.gapsAt(query, places));
      places = placesWithin(query.headGaps, () => bar);
    }
    places.sort((a, b) => a - b);
    return leastPlaces(this.gapsAt(query, places), count).map((at) => places[at]);
  }

  /** The vectors whose squared gap is at most a bar of their own. In a long list, those furthest within it. */
  within(vector: Float32Array, barAt: (place: number) => number): { place: number; gap: number }[] {
    const query = this.query(vector);
    const all = placesWithin(query.headGaps, barAt);
    const shares = (): Float32Array =>
      new Float32Array(all.map((place) => query.headGaps[place] / barAt(place)));
    const places =
      this.vectors.length > this.short ? leastPlaces(shares(), MOST_WITHIN).map((at) => all[at]) : all;
    const gaps = this.gapsAt(query, places);
    return places
      .map((place, at) => ({ place, gap: gaps[at] }))
      .filter(({ place, gap }) => gap <= barAt(place));
  }

  /** The first of `nearest`. Every fit asks it of every trial, so later calls compare only what is new. */
  nearestOne(vector: Float32Array): number {
    const best = remembered(this.nearestOnes, vector, () => {
      const [place] = this.nearest(vector, 1);
      return { compared: this.vectors.length, place, gap: this.query(vector).gaps[place] };
    });
    squaredGaps([vector], this.vectors.slice(best.compared)).forEach((gap, at) => {
      if (gap < best.gap) Object.assign(best, { gap, place: best.compared + at });
    });
    best.compared = this.vectors.length;
    return best.place;
  }

  private query(vector: Float32Array): Query {
    if (this.latest?.vector === vector) return this.latest;
    const { length } = this.vectors;
    const head = new Float32Array(HEAD);
    head.set(vector.subarray(0, HEAD));
    const headGaps = squaredGaps([head], { cells: this.heads, length });
    return (this.latest = { vector, headGaps, gaps: new Float32Array(length) });
  }

  private gapsAt({ vector, gaps }: Query, places: number[]): Float32Array {
    const unknown = places.filter((place) => gaps[place] === 0);
    const others = unknown.map((place) => this.vectors[place]);
    squaredGaps([vector], others).forEach((gap, at) => (gaps[unknown[at]] = gap));
    return new Float32Array(places.map((place) => gaps[place]));
  }
}

function placesWithin(gaps: Float32Array, barAt: (place: number) => number): number[] {
  const places: number[] = [];
  for (let place = 0; place < gaps.length; place++) if (gaps[place] <= barAt(place)) places.push(place);
  return places;
}
