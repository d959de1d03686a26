import { expect, test } from "vitest";
import { parse } from "../../src/api/formats.ts";
import { INKALA_SOLUTION as SOLVED } from "../support/puzzles.ts";
import { A, B, banded, framed, lines, RULE, read, rows, threes } from "./support.ts";

/** The true digit and the next one up, in every blank cell. */
const SETS = Array.from(A, (given, cell) =>
  given === "." ? [SOLVED[cell], (SOLVED[cell] % 9) + 1].sort().join("") : given,
);
const MARKS = SETS.map((set) => (set.length > 1 ? set : ""));
const ENTRIES = `.4${".".repeat(79)}`;

const groupRows = (sets) => Array.from({ length: 9 }, (_, row) => sets.slice(row * 9, row * 9 + 9));
const plain = (sets) => groupRows(sets).map((row) => row.join(" "));
const forum = (sets) =>
  banded(
    groupRows(sets).map(
      (row) =>
        `| ${threes(row.map((set) => set.padEnd(4)))
          .map((box) => box.join(""))
          .join("| ")}|`,
    ),
    RULE,
    RULE,
  );
const places = SETS.map((set) => "123456789".replace(/\d/g, (digit) => (set.includes(digit) ? digit : ".")));

test.each([
  ["a forum's grid", lines("[code]", forum(SETS), "[/code]")],
  ["without a frame", lines(plain(SETS))],
  ["with pointers", lines(plain(SETS.with(9, `#${SETS[9]}`).with(1, `-${SETS[1]}*`).with(0, "@8")))],
  [
    "with labels",
    lines(
      "  1 2 3 4 5 6 7 8 9",
      plain(SETS).map((row, at) => `${"ABCDEFGHJ"[at]} ${row}`),
    ),
  ],
  ["in a sheet", lines(groupRows(SETS).map((row) => row.join(";")))],
  ["flattened", forum(SETS).join(" ")],
  ["a sukaku", `${places.join("")} ED=9.1/1.2/1.2`],
  ["a sukaku with zeros", places.join("").replaceAll(".", "0")],
  ["a sukaku in rows", lines(plain(places))],
])("bare pencil marks are the puzzle: %s", (_, text) => {
  expect(parse(text)).toEqual({ version: 1, size: 9, box: [3, 3], givens: A, candidates: SETS });
});

test("faulty pencil marks name their place", () => {
  expect(read(lines(plain(SETS.with(10, "4a"))))).toEqual(["stray-character@2"]);
  expect(read(lines(plain(SETS).with(3, "12 3 45 6 7 8 9 1")))).toEqual(["row-length@4"]);
  expect(read(places.with(5, "9........").join(""))).toEqual(["stray-character@1"]);
  expect(read(places.join("").slice(1))).toEqual(["cell-count@1"]);
});

test("a player's digits and marks are kept apart from the givens", () => {
  const played = { givens: A, entries: ENTRIES, marks: MARKS.with(1, "") };
  expect(parse(lines(plain(SETS.with(1, "u4"))))).toMatchObject(played);
  expect(parse(lines(framed(A), "", framed(`84${A.slice(2)}`), "", forum(SETS.with(1, "4"))))).toMatchObject(played);
  expect(parse(`8+4${A.slice(2)}`)).toEqual({ version: 1, size: 9, box: [3, 3], givens: A, entries: ENTRIES });
});

test("marks below their givens are a player's, and below other givens a puzzle", () => {
  expect(parse(lines(rows(A), "Now:", forum(SETS)))).toMatchObject({ givens: A, marks: MARKS });
  expect(read(lines(framed(B), forum(SETS)))).toEqual([B, A]);
  expect(read(lines(framed(A), framed(A), framed(A)))).toEqual([A, A, A]);
});

test("HoDoKu's struck candidates leave what the digits allow", () => {
  const { marks } = parse(`:0100:4:8+4${A.slice(2)}:113 213:515::`);
  expect(marks.slice(0, 4)).toEqual(["", "", "569", "237"]);
  expect(read(`:0000:x:${A}:12::`)).toEqual(["bad-candidate@1"]);
});

test("SadMan's [State] holds the entries of the puzzle above it", () => {
  const puzzle = parse(lines("[Puzzle]", rows(A), "[State]", rows(A.replace("8.", "84"))));
  expect(puzzle).toMatchObject({ givens: A, entries: ENTRIES });
});
