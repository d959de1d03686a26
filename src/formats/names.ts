/** What other programs call the columns and keys that hold a puzzle, its answer and its rules. */

/** The most telling first. */
export const PUZZLE_NAMES = "puzzle givens quiz quizzes question clues unsolved initial board grid sudoku".split(" ");

export function isAnswerName(name: string): boolean {
  return /solution|answer|(?<!un)solved/i.test(name);
}

const RULE_WORDS = [
  "killer|cage|jigsaw|irregular|region|diagonal|sudoku.?x\\b|\\bx.?sudoku|windoku|hyper|knight|anti.?king",
  "thermo|\\barrow|kropki|sandwich|consecutive|whisper|renban|palindrome|samurai|disjoint|constraint",
  "kenken|kendoku|colou?r.?sudoku|str8ts",
];
const RULE_NAME = new RegExp(RULE_WORDS.join("|"), "i");

/** Whether a key, a value or an address speaks of a rule beyond the classic ones. */
export function namesRule(name: string): boolean {
  return RULE_NAME.test(name);
}
