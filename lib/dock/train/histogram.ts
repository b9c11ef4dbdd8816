import { maxIndex } from "d3-array";
import type { BinnedTable } from "./bins";

/**
 * Sums gradients and hessians by bin. Rows list only the cells that differ from their feature's
 * commonest bin, whose sums are what the others leave: a one-hot column then costs almost nothing.
 */
export class Histogrammer {
  /** Where each feature's pairs of sums start, and last the length of a histogram. */
  readonly offsets: Int32Array;
  /** The features that have more than one value. */
  readonly varied: number[] = [];
  private readonly commonest: Int32Array;
  private readonly starts: Uint32Array;
  private readonly entries: Uint16Array | Uint32Array;
  private readonly slots: Float64Array[] = [];

  constructor({ features, cells }: BinnedTable) {
    const width = features.length;
    const rows = cells.length / width;
    const offsets = (this.offsets = new Int32Array(width + 1));
    features.forEach(({ bins }, at) => (offsets[at + 1] = offsets[at] + 2 * bins));

    const counts = new Int32Array(offsets[width]);
    for (let at = 0; at < cells.length; at++) counts[offsets[at % width] + 2 * cells[at]]++;
    const commonest = (this.commonest = new Int32Array(width));
    let size = 0;
    for (let feature = 0; feature < width; feature++) {
      commonest[feature] =
        offsets[feature] + maxIndex(counts.subarray(offsets[feature], offsets[feature + 1]));
      size += rows - counts[commonest[feature]];
      if (counts[commonest[feature]] < rows) this.varied.push(feature);
    }

    this.starts = new Uint32Array(rows + 1);
    this.entries = new (offsets[width] <= 2 ** 16 ? Uint16Array : Uint32Array)(size);
    for (let row = 0, end = 0; row < rows; row++) {
      for (let feature = 0; feature < width; feature++) {
        const entry = offsets[feature] + 2 * cells[row * width + feature];
        if (entry !== commonest[feature]) this.entries[end++] = entry;
      }
      this.starts[row + 1] = end;
    }
  }

  /** The histogram of those rows. It lasts until its slot is used again. */
  sum(slot: number, rows: Int32Array, slopes: Float64Array): Float64Array {
    const { offsets, commonest, starts, entries } = this;
    const histogram = (this.slots[slot] ??= new Float64Array(offsets[commonest.length])).fill(0);
    let gradients = 0;
    let hessians = 0;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const gradient = slopes[2 * row];
      const hessian = slopes[2 * row + 1];
      gradients += gradient;
      hessians += hessian;
      for (let index = starts[row], end = starts[row + 1]; index < end; index++) {
        const entry = entries[index];
        histogram[entry] += gradient;
        histogram[entry + 1] += hessian;
      }
    }
    for (let feature = 0; feature < commonest.length; feature++) {
      let gradient = gradients;
      let hessian = hessians;
      for (let entry = offsets[feature]; entry < offsets[feature + 1]; entry += 2) {
        gradient -= histogram[entry];
        hessian -= histogram[entry + 1];
      }
      histogram[commonest[feature]] = gradient;
      histogram[commonest[feature] + 1] = hessian;
    }
    return histogram;
  }
}
