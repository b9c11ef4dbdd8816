import fc from "fast-check";

// Property tests repeat exactly; set TEST_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
