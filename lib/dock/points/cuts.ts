import { MISSING_LEFT, FEATURE_SHIFT } from "../model/forest";

/** The conditions `x <= threshold` that a forest asks, each once, feature by feature in rising order. */
export interface Cuts {
  /** A feature's cuts end with one at ∞, and then one place is left for its missing values. */
  starts: Int32Array;
  thresholds: Float64Array;
  /** All ones where a missing value passes the cut too. */
  missingLeft: Uint8Array;
}

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/** So that no file can be made to collide. It changes no result. */
const SALT = (Math.random() * 2 ** 32) | 0;

function mix(value: number): number {
  return Math.imul(value ^ (value >>> 16), 0x9e3779b1);
}

/** A hash table of cuts. A Map would box each threshold, and a deep forest asks 100,000 times. */
export class CutTable {
  private readonly slots: Int32Array;
  private readonly tests: Int32Array;
  private readonly thresholds: Float64Array;
  private readonly shift: number;
  private size = 0;

  constructor(most: number) {
    this.shift = Math.clz32(most) - 1;
    this.slots = new Int32Array(2 ** (32 - this.shift));
    this.tests = new Int32Array(most);
    this.thresholds = new Float64Array(most);
  }

  /** The cut's number, in order of first appearance. */
  add(test: number, threshold: number): number {
    const slot = this.slotOf(test, threshold);
    if (this.slots[slot] === 0) {
      this.tests[this.size] = test;
      this.thresholds[this.size] = threshold;
      this.slots[slot] = ++this.size;
    }
    return this.slots[slot] - 1;
  }

  /** The cuts in order, and the place of each by its number. */
  arrange(features: number): Cuts & { places: Int32Array } {
    for (let feature = 0; feature < features; feature++) this.add(feature << FEATURE_SHIFT, Infinity);
    const { size, tests } = this;
    const starts = new Int32Array(features + 1).fill(1, 1);
    for (let cut = 0; cut < size; cut++) starts[(tests[cut] >> FEATURE_SHIFT) + 1]++;
    for (let feature = 0; feature < features; feature++) starts[feature + 1] += starts[feature];

    const thresholds = new Float64Array(size + features);
    const ends = starts.slice();
    for (let cut = 0; cut < size; cut++)
      thresholds[ends[tests[cut] >> FEATURE_SHIFT]++] = this.thresholds[cut];
    const missingLeft = new Uint8Array(thresholds.length);
    const places = new Int32Array(size);
    for (let feature = 0; feature < features; feature++) {
      thresholds.subarray(starts[feature], ends[feature]).sort();
      const test = feature << FEATURE_SHIFT;
      for (let at = starts[feature]; at < ends[feature];) {
        const threshold = thresholds[at];
        const right = this.slots[this.slotOf(test, threshold)];
        if (right > 0) places[right - 1] = at++;
        if (at === ends[feature] || thresholds[at] !== threshold) continue;
        missingLeft[at] = 0xff;
        places[this.slots[this.slotOf(test | MISSING_LEFT, threshold)] - 1] = at++;
      }
    }
    return { starts, thresholds, missingLeft, places };
  }

  private slotOf(test: number, threshold: number): number {
    const { slots, tests, thresholds } = this;
    // Adding 0 turns −0 into 0.
    double[0] = threshold + 0;
    let slot = mix(mix(mix(SALT ^ halves[0]) ^ halves[1]) ^ test) >>> this.shift;
    for (let cut; (cut = slots[slot] - 1) >= 0; slot = (slot + 1) & (slots.length - 1)) {
      if (tests[cut] === test && thresholds[cut] === threshold) break;
    }
    return slot;
  }
}
