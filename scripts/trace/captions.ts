// The story's words. Each claim rests on the board's geometry or on the recording.
import { attacks, isOnBoard, isSameSquare, type Square, trueNodes } from "../kata/boards";
import { type Axes, formatCount, nameLine, nameSquare, plural } from "../kata/describe";
import {
  arePeaceful,
  attackerAmong,
  type Move,
  type Queen,
  type Scene,
} from "../recording/board/board";
import { axesOf, type Holder } from "../recording/board/holder";
import type { Lines } from "../recording/board/lines";
import type { Run } from "./record-trace";

export function hasBit(mask: number, column: number): boolean {
  return ((mask >> column) & 1) === 1;
}

/** A square is reserved if its row may use no other, and no row may use one that it attacks. */
export function reservedSquares(allowed: number[]): Square[] {
  const columns = [...allowed.keys()];
  const squares = allowed.flatMap((mask, row) =>
    columns.filter((column) => hasBit(mask, column)).map((column) => ({ row, column })),
  );
  return squares.filter((a) => squares.every((b) => a === b || !attacks(a, b)));
}

export function describePass(number: number, passes: number, allowed: number[]): string {
  const squares = reservedSquares(allowed).map(({ row, column }) => `(${row}, ${column})`);
  return `Pass ${number} of ${passes} starts on an empty board. Reserved for queens, as (row, column): ${squares.join(", ")}.`;
}

/** The end of a sentence about a queen who has just come. It takes in every queen that is drawn. */
function describeSafety(queen: Queen, { standing }: Scene, n: number, axes: Axes): string {
  if (!isOnBoard(queen, n)) return ", which is off the board.";
  const attacker = attackerAmong(queen.before, queen);
  if (attacker) return `, although the queen on ${nameSquare(attacker, axes)} attacks it.`;
  const others = standing.filter((other) => other !== queen);
  return attackerAmong(others, queen) ? ": no chosen queen attacks it." : ": no queen attacks it.";
}

/** `after` is the scene that the move leaves. `why` is the reason for taking one queen back. */
export function describeMove(
  holder: Holder,
  { removed, added }: Move,
  after: Scene,
  n: number,
  why: string | null,
): string {
  const { name, filling } = holder;
  const axes = axesOf(holder);
  const [gone] = removed;
  const [come] = added;
  if (removed.length === 1 && added.length === 0) {
    return `Take back the queen on ${nameSquare(gone, axes)}${why ? `: ${why}` : ""}.`;
  }
  if (added.length === 1 && removed.length <= 1) {
    const safety = describeSafety(come, after, n, axes);
    const takeBack = gone ? `Take back the queen on ${nameSquare(gone, axes)}. ` : "";
    if (come.wasHeld) {
      const remark = filling ? "" : `\`${name}\` has this one already. `;
      return `${takeBack}${remark}Go on from ${nameSquare(come, axes)}${safety}`;
    }
    return `${takeBack}Place a queen on ${nameSquare(come, axes)}${safety}`;
  }
  const squares = (queens: Queen[]): string =>
    queens.map((queen) => nameSquare(queen, axes)).join("; ");
  const fresh = added.filter(({ wasHeld }) => !wasHeld);
  const changes = [
    removed.length > 0 && `loses ${squares(removed)}`,
    fresh.length > 0 && `gains ${squares(fresh)}`,
  ];
  return `At once, \`${name}\` ${changes.filter(Boolean).join(", and ")}.`;
}

export function describeRejection(
  square: Square,
  attacker: Square,
  isLeftover: boolean,
  axes: Axes,
): string {
  return isLeftover
    ? `Reject ${nameSquare(square, axes)}. No chosen queen attacks it, but the leftover on ${nameSquare(attacker, axes)} does.`
    : `Reject ${nameSquare(square, axes)}: the queen on ${nameSquare(attacker, axes)} attacks it.`;
}

export function describeSolution(number: number, isRepeat: boolean, hasLeftovers: boolean): string {
  const heading = isRepeat ? `Solution ${number} again.` : `Solution ${number}!`;
  return hasLeftovers
    ? `${heading} Leftovers aside, the board is full, and no queen is attacked.`
    : `${heading} The board is full, and no queen is attacked.`;
}

/**
 * Why nothing more is to be found under some queens, once the `used` squares of the next line have
 * had one. Null if there may be. `allowed` are the masks of a pass.
 */
export function whyOver(
  queens: Square[],
  used: Square[],
  lines: Lines,
  allowed: number[] | null,
  axes: Axes,
): string | null {
  const { n } = lines;
  const level = queens.length;
  if (!arePeaceful(queens, n)) return "these queens break the rules";
  if (level === n) return "this solution is found, and there may be others";
  const free = lines.squares(level).filter((square) => !attackerAmong(queens, square));
  const untried = free.filter((square) => !used.some((other) => isSameSquare(other, square)));
  const line = nameLine(lines.along, lines.at(level), axes);
  if (free.length === 0) return `every square of ${line} is attacked`;
  if (untried.length === 0) return `every free square of ${line} has been tried`;
  const isRuledOut = allowed && untried.every(({ row, column }) => !hasBit(allowed[row], column));
  return isRuledOut
    ? `this pass allows no ${used.length > 0 ? "other " : ""}free square in row ${level}`
    : null;
}

const LEFT_TO_RUN = {
  right: "Left to run, it gives the right answer.",
  wrong: "Left to run, it does not give the right answer.",
  endless: "Left to run, it gives no answer within a second.",
};

/** `shown` is how many solutions the board has had, and `sum` how symmetry makes the answer of them. */
export function describeEnd(
  { recording, outcome }: Run,
  shown: number | null,
  sum?: string,
): string {
  const { n, stop, check } = recording;
  if (stop?.kind === "error") return `The run ends on line ${stop.line}. ${stop.message}`;
  if (stop) return `${stop.message} ${LEFT_TO_RUN[outcome]}`;
  const { count } = check!;
  if (outcome !== "right") {
    const solutions = [...trueNodes(n)].filter(({ length }) => length === n).length;
    const counts = `it gives ${plural(count ?? 0, "solution")}, and should give ${solutions}`;
    const isMiscounted = count !== null && count !== solutions;
    return `Done, but the answer is wrong: ${isMiscounted ? counts : "the judge says how"}.`;
  }
  if (count === 0) return `Done. The answer is 0: ${n} queens cannot be placed on this board.`;
  const done = `Done. The answer is ${formatCount(count!)}.`;
  if (shown === null || shown === count) return done;
  if (!sum) return `${done} The board that is drawn has held ${shown} of those solutions in full.`;
  return `Done. The search reached ${plural(shown, "solution")}, and symmetry makes the answer ${sum} = ${count}.`;
}
