// The place in one rung's story that is nearest to a place in another's.
import { imagesOf, mirror } from "../../kata/images";
import type { Frame, Story } from "../story";

const LEFT_TO_SYMMETRY = "This rung leaves that board to symmetry, so here is";

/** The column from which a queen has last come back, in the row after the chosen ones. */
function lastTried(story: Story, frame: Frame): number | undefined {
  return story.triedAt(frame).findLast(({ row }) => row === frame.path.length)?.column;
}

/** The notice says why the same queens could not be kept. */
export function counterpartOf(
  frame: Frame,
  from: Story,
  to: Story,
): { frame: Frame; notice?: string } {
  const { kind, path, square } = frame;
  if (from === to) return { frame };
  if (kind === "start" || kind === "end") {
    return { frame: to.frames.find((it) => it.kind === kind)! };
  }

  const withQueens = (queens: number[]): Frame[] =>
    to.frames.filter((it) => it.kind !== "line" && `${it.path}` === `${queens}`);
  const tried = lastTried(from, frame);
  const onSameBoard = withQueens(path);
  const alike = onSameBoard.filter((it) => lastTried(to, it) === tried);
  const same = alike.find((it) => it.kind === kind && it.square?.column === square?.column);
  const solution = kind === "solution" ? onSameBoard.find((it) => it.kind === kind) : undefined;
  const kept = same ?? solution ?? alike[0] ?? (path.length > 0 ? onSameBoard[0] : undefined);
  if (kept) return { frame: kept };

  const queens = path.length > 0 ? path : [tried!];
  // Only a full board can be turned: one that is partly filled would no longer start at the top.
  const images = queens.length === to.n ? imagesOf(queens) : [];
  const reached = [mirror(queens, to.n), ...images].map(withQueens);
  const index = reached.findIndex(({ length }) => length > 0);
  if (index !== -1) {
    const instead = index === 0 ? "its mirror image" : "a turned or mirrored one";
    const image = reached[index].find((it) => it.kind === kind) ?? reached[index][0];
    return { frame: image, notice: `${LEFT_TO_SYMMETRY} ${instead}.` };
  }
  const [nearest] = queens.flatMap((_, fewer) => withQueens(queens.slice(0, -fewer - 1)));
  return { frame: nearest, notice: `${LEFT_TO_SYMMETRY} the part that it builds.` };
}
