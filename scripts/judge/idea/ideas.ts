// Which of the rungs' ideas a right file shows.
import { MAX_STEPS } from "../next-step";
import { ignoreFailure } from "../../kata/errors";
import { type Cost, COURSE, type Rung } from "../../kata/ladder";
import type { Problem } from "../../kata/problems";
import { profile, SMALL_N } from "../../recording/profile";
import { Camera } from "../../recording/record";
import { type Replay, replay } from "../../replay/replay";
import { type SolutionProcess, withProcess } from "../../runner/solution-process";
import { rungWantedOf } from "../../source/exercise";
import type { Program } from "../../source/program";
import { COSTS, noSearch, type Reading, type Runs, type Sighting, weakestOf } from "./costs";
import { OFTEN } from "./rates";

export interface Ideas {
  /** The rung whose idea the file is to have. Without one, any search will do. */
  wanted?: Rung;
  /** Null where the run does not show it either way. */
  hasIdea: boolean | null;
  /** What shows that it has not. */
  sighting?: Sighting;
  /** Where no rung is wanted: the last up to which every idea shows. */
  reached?: Rung;
}

async function read(runs: Runs, costs: Cost[] = []): Promise<Reading> {
  const search = noSearch(runs);
  if (search !== "gone") return search;
  return weakestOf(await Promise.all(costs.map((cost) => COSTS[cost](runs))));
}

async function climb(runs: Runs): Promise<Rung | undefined> {
  let reached: Rung | undefined;
  for (const rung of COURSE) {
    const reading = await read(runs, rung.avoids);
    if (reading !== "gone") break;
    reached = rung;
  }
  return reached;
}

/** A file that is too slow or too odd to be counted shows nothing. */
export async function readIdeas(
  program: Program,
  problem: Problem,
  signal?: AbortSignal,
): Promise<Ideas> {
  const wanted = rungWantedOf(program.file);

  async function look(solution: SolutionProcess): Promise<Ideas> {
    async function replays(): Promise<Replay[]> {
      const camera = new Camera(solution, program, problem);
      const odd = await replay(camera, SMALL_N, MAX_STEPS);
      const even = await replay(camera, SMALL_N + 1, MAX_STEPS);
      return [odd, even];
    }
    const { work, search, handouts } = await profile(solution, program, problem);
    // A function may call itself without being what walks the tree.
    const walksTree = search !== undefined && search.large.runs >= OFTEN;
    const runs = { work, search: walksTree ? search : undefined, handouts, replays };
    const reading = await read(runs, wanted?.avoids);
    if (reading === "unseen") return { wanted, hasIdea: null };
    if (reading !== "gone") return { wanted, hasIdea: false, sighting: reading };
    return { wanted, hasIdea: true, reached: wanted ? undefined : await climb(runs) };
  }

  const ideas = await withProcess(look, { signal }).catch(ignoreFailure);
  return ideas ?? { wanted, hasIdea: null };
}
