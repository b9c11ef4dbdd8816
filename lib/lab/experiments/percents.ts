// Checkpoints, as percentages of the stream, so that a corpus of any length has the same ones.

/** The filtering paper's 200, 500, … 2,000 uploads, over which its Tables 1 and 6 average. */
export const PAPER_PERCENTS = [10, 25, 40, 55, 70, 85, 100];
/** Its Table 2's 200, 1,000 and 2,000. */
export const SEARCH_PERCENTS = [10, 50, 100];
/** The ELSI poster's "Ratio". */
export const POSTER_PERCENTS = [40, 60, 80, 100];

export const ALL_PERCENTS = [...new Set([...PAPER_PERCENTS, ...SEARCH_PERCENTS, ...POSTER_PERCENTS])].sort(
  (a, b) => a - b,
);
