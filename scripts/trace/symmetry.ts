// What each solution that a search reaches is worth, and how they add up to its answer.
import type { Square } from "../kata/boards";
import { plural } from "../kata/describe";
import { imagesOf, mirror } from "../kata/images";
import type { Run } from "./record-trace";

type Board = number[];
type Images = (board: Board) => Board[];

export interface Symmetry {
  /** A sentence for each solution reached. */
  reasons: string[];
  /** `17 × 2 + 6` */
  sum: string;
}

interface Weight {
  /** `2` or `8/3` */
  worth: string;
  why: string;
}

const withMirrorImage: Images = (board) => [board, mirror(board)];
const withUpsideDown: Images = (board) => [board, board.toReversed()];

/** A board's distinct images, itself included, in dictionary order. */
function familyOf(board: Board, images: Images): string[] {
  return [...new Set(images(board).map(String))].sort();
}

/** Null unless the search leaves squares to symmetry, and the images of what it reaches make the answer. */
export function findSymmetry(run: Run, reached: Board[], along: keyof Square): Symmetry | null {
  const { check } = run.recording;
  const answer = check?.fault === null ? check.count! : 0;
  if (reached.length >= answer || !(run.isMirrored || run.reservationsIn)) return null;

  // A search in passes uses all eight images. One that goes column by column mirrors top and bottom.
  const mirroring = along === "row" ? withMirrorImage : withUpsideDown;
  const images = run.reservationsIn ? imagesOf : mirroring;
  if (new Set(reached.flatMap((board) => familyOf(board, images))).size !== answer) return null;

  const weights = reached.map((board) => weigh(run, board, reached, images));
  const reasons = weights.map(({ worth, why }) => `It counts for ${worth}: ${why}.`);
  return { reasons, sum: addUp(weights.map(({ worth }) => worth)) };
}

function weigh(run: Run, board: Board, reached: Board[], images: Images): Weight {
  const family = familyOf(board, images);
  const size = family.length;
  const met = reached.filter((other) => family.includes(String(other))).length;
  const share = size % met === 0 ? `${size / met}` : `${size}/${met}`;
  if (!run.reservationsIn) {
    return {
      worth: share,
      why: `the search ${met > 1 ? "also" : "never"} reaches its mirror image`,
    };
  }

  const boards = `turned and mirrored it makes ${plural(size, "board")}`;
  // A count can share a family out. Our list takes all of it from one member.
  if (run.problem === 52) {
    return { worth: share, why: `${boards}, of which the search reaches ${met}` };
  }
  if (family[0] === String(board)) {
    return { worth: `${size}`, why: `${boards}, and it adds them all` };
  }
  return { worth: "0", why: `${boards}, and the first of them in dictionary order adds them all` };
}

function addUp(worths: string[]): string {
  const terms = [...new Set(worths)].map((worth) => {
    const count = worths.filter((other) => other === worth).length;
    return worth === "1" ? `${count}` : `${count} × ${worth}`;
  });
  return terms.join(" + ");
}
