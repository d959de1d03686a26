/** What other programs call the columns and keys that hold a puzzle, its answer and its rules. */

/** The most telling first. */
export const PUZZLE_NAMES = ["puzzle", "givens", "quiz", "quizzes", "question", "clues", "board", "grid", "sudoku"];

export function isAnswerName(name: string): boolean {
  return /solution|answer|solved/i.test(name);
}

/** Whether a key, a value or an address speaks of a rule beyond the classic ones. */
export function namesRule(name: string): boolean {
  return /killer|cage|jigsaw|irregular|region|diagonal|sudoku.?x\b|\bx.?sudoku|windoku|hyper|knight|anti.?king|thermo|arrow|kropki|sandwich|consecutive|whisper|renban|palindrome|samurai|disjoint|constraint|kenken|kendoku|colou?r.?sudoku|str8ts/i.test(
    name,
  );
}
