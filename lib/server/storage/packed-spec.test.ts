import fc from "fast-check";
import { expect, test } from "vitest";
import { packSpec, unpackSpec } from "./packed-spec";

const CELLS = {
  number: fc.double({ noNaN: true, noDefaultInfinity: true }),
  date: fc.integer(),
  category: fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("", "1", "null")),
};

const specs = fc.array(fc.constantFrom(...Object.keys(CELLS)), { minLength: 1 }).chain((types) =>
  fc.array(fc.tuple(...types.map((type) => fc.option(CELLS[type]))), { minLength: 1 }).map((points) => ({
    version: 1,
    columns: types.map((type, at) => `${type} ${at}`),
    types,
    points,
    weights: points.map(() => 1 / points.length),
    rows: 500,
    represented: 0.9,
  })),
);

test("a spec comes back as it was, wherever its bytes lie", () => {
  fc.assert(
    fc.property(specs, fc.nat(9), (spec, offset) => {
      const moved = Uint8Array.from([...Array(offset).fill(0), ...packSpec(spec)]).subarray(offset);
      expect(structuredClone(unpackSpec(moved))).toEqual(spec);
    }),
    { seed: 1 },
  );
});
