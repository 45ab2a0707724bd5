// The squares that the search's loop looks at, as its own variables name them.
import { isSameSquare, type Square } from "../../kata/boards";
import { namesIn } from "../../source/names";
import { isInside } from "../../source/syntax";
import type { Timeline } from "../recording";
import { bodyOf, type Turn } from "../turns";
import type { Board, Queen } from "./board";
import { coordinateAt } from "./holder";

export interface Look extends Square {
  turn: Turn;
  /** The queen that was put there in this turn. */
  queen?: Queen;
}

/** One for each turn. None at all, unless they agree with every queen that a turn places. */
export function findLooks(timeline: Timeline, board: Board, turns: Turn[]): Look[] {
  const { holder } = board;
  if (!holder.column || !holder.placesInLoop) return [];
  const names = [holder.row?.name ?? "", holder.column.name];

  /** A variable that the turn itself works out is read once it has. */
  function stepOfLook({ loop, steps }: Turn): number | undefined {
    const values = names.flatMap((name) => namesIn(loop).get(name)?.values ?? []);
    const ends = values.filter((value) => isInside(value, bodyOf(loop))).map(({ end }) => end);
    return steps.find((step) => timeline.siteAt(step).offset >= Math.max(0, ...ends));
  }

  const looks = turns.flatMap((turn): Look[] => {
    const step = stepOfLook(turn);
    const column = step === undefined ? null : coordinateAt(timeline, holder, "column", step);
    if (column === null) return [];
    const rowAfterLatest = (board.chosenFor(turn.call).at(-1)?.row ?? -1) + 1;
    const row = coordinateAt(timeline, holder, "row", step!) ?? rowAfterLatest;
    const [queen] = turn.steps.flatMap((each) => board.moves.get(each)?.added ?? []);
    return [{ row, column, turn, queen }];
  });
  return looks.every((look) => !look.queen || isSameSquare(look, look.queen)) ? looks : [];
}
