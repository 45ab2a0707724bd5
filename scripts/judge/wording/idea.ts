// What a right file's run shows of its idea, in words.
import { formatCount, plural } from "../../kata/describe";
import { expectedCount, expectedNodes } from "../../kata/problems";
import { shortLabelOf } from "../../kata/variants";
import { LARGE_N, SMALL_N } from "../../recording/profile";
import type { Program } from "../../source/program";
import { paragraphs, quoteLine } from "../../terminal/format";
import type { Sighting } from "../idea/costs";
import type { Ideas } from "../idea/ideas";
import type { Rate } from "../idea/rates";

const QUESTIONS: Record<Sighting["cost"], string> = {
  "no search": "Can the code find the boards by itself?",
  "hopeless boards": "Can it give up on a board as soon as two queens attack each other?",
  scanning: "Can one lookup for each line tell whether a square is attacked?",
  hashing: "Can each line of attack have an index of its own, from 0 up?",
  "shared marks": "Can three masks, as arguments, tell a call all that it needs to know?",
  "attacked squares": "Can it jump straight to the next free square of the row?",
  "both halves": "Which first queens can you leave out, on an odd board too?",
};

function wordWork({ kind, after }: Rate): string {
  const amount = after.toFixed(1);
  if (kind === "loop") return `this loop repeats ${amount} times`;
  if (kind === "function") return `a function here is called ${amount} times`;
  return `a call here goes through up to ${amount} items`;
}

function wordRate(rate: Rate, unit: string): string {
  return `At n = ${LARGE_N}, ${wordWork(rate)} for each ${unit}. At n = ${SMALL_N} it is ${rate.before.toFixed(1)}, so that work grows with n.`;
}

export function wordSighting(sighting: Sighting): string {
  switch (sighting.cost) {
    case "no search":
      return `At n = ${LARGE_N}, nothing that the number of boards depends on runs more than ${plural(sighting.runs, "time")}. A search for the ${expectedCount(LARGE_N)} boards has ${formatCount(expectedNodes(LARGE_N))} nodes.`;
    case "hopeless boards":
      return wordRate(sighting.rate, "square that backtracking would test");
    case "scanning":
      return wordRate(sighting.rate, "square that is tested");
    case "attacked squares":
      return wordRate(sighting.rate, "node of the search tree");
    case "hashing": {
      const how = sighting.isInBrackets
        ? "a word or a negative number in brackets"
        : "a Set or a Map";
      return `At n = ${LARGE_N}, ${how} on this line hashes a key ${plural(sighting.hashes, "time")}.`;
    }
    case "shared marks":
      return `At n = ${LARGE_N}, something is stored here ${plural(sighting.writes, "time")}, while the ${formatCount(sighting.calls)} calls of your search are handed numbers in only ${plural(sighting.handouts, "way")}.`;
    case "both halves":
      return `At n = ${sighting.n}, the search goes on from ${sighting.firstSquares} different squares for its first queen. This line puts her on the last of them.`;
  }
}

export function wordIdeas({ text }: Program, ideas: Ideas): string {
  const { wanted, hasIdea, sighting, reached } = ideas;
  const idea = wanted ? `the idea of rung ${shortLabelOf(wanted)}: ${wanted.idea}` : "a search";
  if (sighting) {
    const opening = `But it is not done yet. What is left is ${idea}.`;
    const { line, cost } = sighting;
    return paragraphs(opening, quoteLine(text, line), wordSighting(sighting), QUESTIONS[cost]);
  }
  if (hasIdea === null) {
    const unknown = wanted ? `whether it has ${idea}` : "how it finds the boards";
    return `Right but unchecked: its run does not show ${unknown}.`;
  }
  if (!reached) return `Its run shows ${idea}.`;
  return `Its run shows each idea as far as rung ${shortLabelOf(reached)} of the course.`;
}
