import fc from 'fast-check';

/** Settings for a property that gets a multiple of the usual number of runs. */
export const runs = (times) => ({ numRuns: Math.ceil(times * fc.readConfigureGlobal().numRuns) });
