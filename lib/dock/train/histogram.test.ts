import { sum } from "d3-array";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Histogrammer } from "./histogram";

it("sums each bin as a scan of the rows does", () => {
  const row = fc.record({
    cells: fc.array(fc.nat(3), { minLength: 3, maxLength: 3 }),
    slopes: fc.tuple(fc.integer({ min: -9, max: 9 }), fc.nat(9)),
    chosen: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      const table = {
        features: Array(3).fill({ bins: 4 }),
        cells: Uint8Array.from(rows.flatMap(({ cells }) => cells)),
      };
      const chosen = Int32Array.from([...rows.keys()].filter((at) => rows[at].chosen));
      const histogram = new Histogrammer(table).sum(
        0,
        chosen,
        Float64Array.from(rows.flatMap(({ slopes }) => slopes)),
      );
      const scanned = histogram.map((_, at) =>
        sum(rows, ({ cells, slopes, chosen }) =>
          chosen && cells[at >> 3] === ((at >> 1) & 3) ? slopes[at & 1] : 0,
        ),
      );
      expect(histogram).toEqual(scanned);
    }),
  );
});
