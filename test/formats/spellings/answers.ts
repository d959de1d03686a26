import { INKALA_SOLUTION as SOLVED } from "../../support/puzzles.ts";
import { A, B, framed, lines, rows } from "../support.ts";

export const ANSWERS = {
  "an answer in another layout": [lines(A, "Solution:", framed(SOLVED), B), A, B],
  "a second answer, which is a puzzle": [lines(A, SOLVED, SOLVED), A, SOLVED],
  "a full grid that answers another puzzle": [lines(B, SOLVED), B, SOLVED],
  "a wrong answer below": [lines(A, `821${SOLVED.slice(3)}`), A, "wrong-answer@2"],
  "a wrong answer beside": [`${B},${SOLVED}`, B, "wrong-answer@1"],
  "a wrong answer in an object": [JSON.stringify({ puzzle: B, solution: SOLVED }), B, "wrong-answer@1"],
  "a count too low": [lines("", "1", A, B), A, B, "wrong-count@2"],
  "a count that includes a bad puzzle": [lines("2", A, B.slice(1)), A, "cell-count@3"],
  "a count that leaves out the answers": [lines("1", rows(A), rows(SOLVED)), A],
  "only white space": [" \n\t\n", "empty-input@file"],
  "only a count": ["3\n", "no-puzzle@file"],
};
