import { leastPlaces, squaredGaps } from "../numeric/pairwise";
import { remembered } from "../remembered";

/** The first features span most of a spec, and the gap in them alone is a lower bound. */
const HEAD = 32;

interface Query {
  vector: Float32Array;
  /** By place: the squared gap between the heads, or the whole one once `isWhole` says so. */
  gaps: Float32Array;
  isWhole: Uint8Array;
  nearest: number[];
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

  /** The places of the `count` nearest, nearest first. */
  nearest(vector: Float32Array, count: number): number[] {
    const query = this.query(vector);
    if (query.nearest.length < count) {
      const { gaps } = query;
      const likely = leastPlaces(gaps, count);
      this.complete(query, likely);
      const bar = Math.max(...likely.map((place) => gaps[place]));
      this.within(vector, () => bar);
      query.nearest = leastPlaces(gaps, count);
    }
    return query.nearest.slice(0, count);
  }

  /** The vectors whose squared gap is at most a bar of their own. */
  within(vector: Float32Array, barAt: (place: number) => number): { place: number; gap: number }[] {
    const query = this.query(vector);
    const { gaps } = query;
    const places: number[] = [];
    for (let place = 0; place < gaps.length; place++) if (gaps[place] <= barAt(place)) places.push(place);
    this.complete(query, places);
    return places
      .filter((place) => gaps[place] <= barAt(place))
      .map((place) => ({ place, gap: gaps[place] }));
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
    const gaps = squaredGaps([head], { cells: this.heads, length });
    return (this.latest = { vector, gaps, isWhole: new Uint8Array(length), nearest: [] });
  }

  private complete({ vector, gaps, isWhole }: Query, places: number[]): void {
    const rough = places.filter((place) => !isWhole[place]);
    const whole = squaredGaps(
      [vector],
      rough.map((place) => this.vectors[place]),
    );
    rough.forEach((place, at) => {
      gaps[place] = whole[at];
      isWhole[place] = 1;
    });
  }
}
