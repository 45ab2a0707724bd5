export interface Limits {
  /** For one call of the solution. */
  seconds: number;
  /** For the whole process that it runs in. */
  megabytes: number;
}

/** Room to spare for n <= 9, even for a search through all 362,880 permutations. */
export const JUDGE_LIMITS: Limits = { seconds: 5, megabytes: 512 };

/** The early rungs of problem 51 build every row of every board anew, which adds up at n = 14. */
export const GENEROUS_MEGABYTES = 2048;
