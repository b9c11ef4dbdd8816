import { seededRandom, type Random } from "../random";

/** Which rows of a chunk to keep, and where each goes. */
export interface Picks {
  readonly rows: readonly number[];
  readonly slots: readonly number[];
  /** Room for every slot so far, and for the rows that are likely to follow. */
  readonly capacity: number;
}

/** Keeps every row up to `limit`, and from then on a uniform sample of that size (Vitter's Algorithm R). */
export class Sampler {
  private seen = 0;
  private capacity = 0;
  /** The slots that have changed hands, in the order of the rows now in them. */
  private readonly replaced = new Set<number>();
  private readonly random: Random;

  constructor(
    private readonly limit: number,
    seed = 0,
  ) {
    this.random = seededRandom(seed);
  }

  get size(): number {
    return Math.min(this.seen, this.limit);
  }

  /** `share` is the part of all rows that have come with these. */
  pick(count: number, share: number): Picks {
    const rows: number[] = [];
    const slots: number[] = [];
    for (let row = 0; row < count; row++, this.seen++) {
      const slot = this.seen < this.limit ? this.seen : Math.floor(this.random() * (this.seen + 1));
      if (slot >= this.limit) continue;
      if (slot !== this.seen) {
        this.replaced.delete(slot);
        this.replaced.add(slot);
      }
      rows.push(row);
      slots.push(slot);
    }
    if (this.size > this.capacity) {
      const growth = share >= 1 ? 1 : Math.min(8, 1.1 / share);
      this.capacity = Math.min(this.limit, Math.ceil(this.size * growth));
    }
    return { rows, slots, capacity: this.capacity };
  }

  /** The slots in the file's order, unless they are in it already. */
  order(): Uint32Array | undefined {
    if (this.replaced.size === 0) return undefined;
    const order = new Uint32Array(this.size);
    let at = 0;
    for (let slot = 0; slot < this.size; slot++) if (!this.replaced.has(slot)) order[at++] = slot;
    order.set([...this.replaced], at);
    return order;
  }
}
