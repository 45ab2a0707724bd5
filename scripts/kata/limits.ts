/** For one call: room to spare at n <= 9, even for a search through all 362,880 permutations. */
export const SECONDS = 5;
/** For the whole process that a solution runs in. */
export const MEGABYTES = 512;
/** Rungs 01 and 02 of problem 51 build every row of every board anew, which adds up at n = 14. */
export const GENEROUS_MEGABYTES = 2048;

/** What `trace` takes where it is told nothing, and its largest board. */
export const TRACE = { variant: "bitmask", n: 6, file: "n-queens-trace.html", maxN: 8 };
