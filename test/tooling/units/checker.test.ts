// A checker that accepted everything would pass every variant, so each kind of mistake is tried.
import fc from "fast-check";
import { wordFault } from "../../../scripts/judge/wording/faults";
import { expectedBoards, expectedCount, PROBLEMS } from "../../../scripts/kata/problems";
import { legalBoards, toBoard, toColumns } from "../../../scripts/kata/boards";
import { drawBoard } from "../../../scripts/kata/describe";
import { checkAnswer } from "../../../scripts/kata/check-answer";

fc.configureGlobal({ seed: 51, numRuns: 60 });

/** The right answer for some n, shuffled: so its first board is any board. */
const rightAnswer = fc.integer({ min: 4, max: 8 }).chain((n) => {
  const boards = fc.shuffledSubarray(expectedBoards(n), { minLength: expectedCount(n) });
  return fc.record({ n: fc.constant(n), boards, row: fc.nat(n - 1) });
});

const forRightAnswers = (check) => fc.assert(fc.property(rightAnswer, check));
/** With the words that a learner reads. */
function faultOf(n, answer, problem = 51) {
  const { count, fault } = checkAnswer(problem, n, answer);
  return (
    fault && { cause: fault.cause, message: wordFault(fault, { n, count }, PROBLEMS[problem]) }
  );
}

const missing = (board) => ({
  cause: "missing-boards",
  message: expect.stringContaining(`1 missing, such as:\n\n${drawBoard(board)}`),
});

describe("the checker, on boards", () => {
  it("accepts the solutions in any order", () => {
    forRightAnswers(({ n, boards }) => expect(faultOf(n, boards)).toBeNull());
  });

  it("names a board that is missing", () => {
    forRightAnswers(({ n, boards: [board, ...rest] }) =>
      expect(faultOf(n, rest)).toEqual(missing(board)),
    );
  });

  it("names a duplicate, even when the count is right", () => {
    forRightAnswers(({ n, boards: [, board, ...rest] }) =>
      expect(faultOf(n, [board, ...rest, [...board]])).toEqual({
        cause: "duplicate-board",
        message: expect.stringContaining(
          `1 duplicate.\nThis board comes more than once:\n\n${drawBoard(board)}`,
        ),
      }),
    );
  });

  it("finds the queen that was moved into another's column", () => {
    forRightAnswers(({ n, boards: [board, ...rest], row }) => {
      const moved = board.with(row, board[(row + 1) % n]);
      expect(faultOf(n, [...rest, moved])).toMatchObject({
        cause: "attacking-queens",
        message: expect.stringContaining(`row ${row}, column ${toColumns(moved)[row]}`),
      });
    });
  });

  it("finds a shared diagonal in every permutation that is no solution", () => {
    const solutions = new Set(expectedBoards(6).map(String));
    const permutation = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 });
    fc.assert(
      fc.property(permutation.map(toBoard), (board) => {
        fc.pre(!solutions.has(String(board)));
        const [a, b] = faultOf(6, [board]).message.matchAll(/row (\d), column (\d)/g);
        expect(Math.abs(a[2] - b[2])).toBe(b[1] - a[1]);
      }),
      { numRuns: 300 },
    );
  });

  it("finds two queens in one row", () => {
    expect(faultOf(4, [["Q..Q", "....", ".Q..", "..Q."]]).cause).toBe("attacking-queens");
  });

  it.each([
    ["a row of characters", (board, row) => board.with(row, [...board[row]])],
    ["a wrong symbol", (board, row) => board.with(row, board[row].replace("Q", "q"))],
    ["a long row", (board, row) => board.with(row, `${board[row]}.`)],
    ["a queen too few", (board, row) => board.with(row, board[row].replace("Q", "."))],
    ["a queen too many", (board, row) => board.with(row, board[row].replace(".", "Q"))],
    ["a row too few", (board, row) => board.toSpliced(row, 1)],
    ["one long string", (board) => board.join("")],
    ["column numbers", toColumns],
  ])("calls a board with %s malformed", (_, spoil) => {
    forRightAnswers(({ n, boards: [board, ...rest], row }) =>
      expect(faultOf(n, [...rest, spoil(board, row)]).cause).toBe("malformed-board"),
    );
  });

  it("calls anything but an array the wrong type", () => {
    const notArray = fc.anything().filter((value) => !Array.isArray(value));
    fc.assert(fc.property(notArray, (value) => expect(faultOf(2, value).cause).toBe("wrong-type")));
  });

  it("still tells right from wrong at n = 10, where no boards are stored", () => {
    const [first, ...rest] = legalBoards(10);
    expect(faultOf(10, [...rest, first])).toBeNull();
    expect(faultOf(10, rest)).toEqual(missing(first));
    expect(faultOf(10, [...rest, rest[0]]).cause).toBe("duplicate-board");
    expect(faultOf(10, [...rest, first.with(0, first[1])]).cause).toBe("attacking-queens");
  });
});

describe("the checker, on counts", () => {
  it("accepts the published count and no other", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 18 }), fc.constantFrom(-1, 0.5, 1, 8), (n, error) => {
        expect(checkAnswer(52, n, expectedCount(n)).fault).toBeNull();
        expect(faultOf(n, expectedCount(n) + error, 52).message).toMatch(/^Expected/);
      }),
    );
  });

  it.each([["92"], [92n], [[92]], [undefined], [NaN]])("calls %p the wrong type", (answer) => {
    expect(checkAnswer(52, 8, answer).fault.cause).toBe("wrong-type");
  });
});
