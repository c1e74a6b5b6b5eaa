import fc from 'fast-check';

const USUAL_RUNS = process.env.STEPSCOPE_ALL_TESTS ? 100 : 20;

// Seeded, so that a failure repeats. FUZZ_SEED and FUZZ_RUNS give a longer, different search.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 20211211),
  numRuns: Number(process.env.FUZZ_RUNS ?? USUAL_RUNS),
});
