/** NaN stays NaN. In a loop over rows this is several times faster than Math.min and Math.max. */
export const clamp = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;
