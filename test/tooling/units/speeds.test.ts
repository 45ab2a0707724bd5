// The arithmetic and the wording of a race, on made-up times. No test reads a clock.
import { range } from "lodash";
import { rung } from "../../../scripts/authoring/rungs";
import { unmeasured } from "../../../scripts/runner/measure";
import { isClearlyFaster, speedUp, toTimings } from "../../../scripts/runner/speeds";
import { takeTurns } from "../../../scripts/runner/turns";
import { formatCourseRemarks, formatOvertakings } from "../../../scripts/terminal/remarks";

const ROUNDS = range(16);
const steady = (milliseconds) => ROUNDS.map(() => milliseconds);

function raceOf(n, timesByRung) {
  const timings = toTimings(Object.values(timesByRung).map(steady));
  return Object.keys(timesByRung).map((number, index) => ({
    ...unmeasured(rung(Number(number)), n),
    timing: timings[index],
  }));
}

describe("a ratio", () => {
  it("is blind to a machine that slows down, and to an interrupted turn", () => {
    const pace = ROUNDS.map((round) => 1 + round / 4);
    const [slow, fast] = toTimings([pace.map((time) => 2 * time), pace.with(5, 1000)]);
    expect(speedUp(fast, slow).ratio).toBeCloseTo(2);
    expect(speedUp(fast, slow).uncertainty).toBeLessThan(0.1);
  });

  it("is uncertain, and no claim, if it changes during the race", () => {
    const [even, uneven] = toTimings([steady(10), ROUNDS.map((round) => (round < 8 ? 6 : 12))]);
    expect(speedUp(uneven, even).ratio).toBeGreaterThan(1.1);
    expect(speedUp(uneven, even).uncertainty).toBeGreaterThan(0.3);
    expect(isClearlyFaster(uneven, even)).toBe(false);
  });

  it("has no uncertainty after a single round", () => {
    const [slow, fast] = toTimings([[30], [10]]);
    expect(speedUp(fast, slow)).toEqual({ ratio: expect.closeTo(3), uncertainty: null });
  });
});

it("gives the racers turns in rounds, and drops one that fails", async () => {
  let order = "";
  const racer = (name, times) => ({
    firstCallMs: 100,
    async takeTurn() {
      order += name;
      return times.shift();
    },
  });
  const racers = [racer("a", [1, 2, 3]), racer("b", [4, null]), racer("c", [5, 6, 7])];
  const turns = await takeTurns(racers, { seconds: 0, rounds: 3, maxSeconds: Infinity });
  expect(order).toBe("abcabcac");
  expect([...turns.values()].flat()).toEqual([1, 2, 3, 5, 6, 7]);
});

describe("the remarks under the course's table", () => {
  it.each([
    [25, true],
    [10.1, false],
    [5, false],
  ])("call sets slower at %d ms against 10: %s", (time, isSaid) => {
    const remarks = formatCourseRemarks([raceOf(11, { 1: 10, 2: time })]);
    expect(remarks.includes("02 is slower than 01")).toBe(isSaid);
  });
});

describe("a range", () => {
  const racesWith = (times) => times.map((time, step) => raceOf(8 + step, { 6: 10, 7: time }));

  it("names the first size at which a lead is clear", () => {
    expect(formatOvertakings(racesWith([20, 9.9, 5, 4]))).toBe(
      "07 eightfold-symmetry overtakes 06 at n = 10.",
    );
  });

  it("names no overtaking where one was never behind", () => {
    expect(formatOvertakings(racesWith([10.1, 5, 4]))).toContain("No variant");
  });
});
