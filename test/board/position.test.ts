import { describe, expect, test } from "vitest";
import { conflicts, describeError, geometry, LANGUAGES, NinefoldError, solve, toPuzzle } from "../../src/index.ts";
import { INKALA, INKALA_SOLUTION } from "../support/puzzles.ts";

const blank = (size) => ({ size, givens: ".".repeat(size * size) });

function errorOf(input) {
  try {
    toPuzzle(input);
  } catch (error) {
    return error;
  }
}

describe("input", () => {
  test("a string, an array of rows, a record and a result are the same puzzle, and stay unchanged", () => {
    const rows = Object.freeze(
      INKALA.match(/.{9}/g).map((row) => Object.freeze([...row].map((symbol) => Number(symbol) || 0))),
    );
    const spaced = rows.map((row) => row.join(" ")).join("\n");
    for (const input of [spaced, rows, Object.freeze(toPuzzle(INKALA)), JSON.parse(JSON.stringify(solve(INKALA)))]) {
      expect(solve(input)).toEqual({ puzzle: INKALA, status: "unique", solution: INKALA_SOLUTION });
    }
  });

  test("a record of version 1 keeps every field", () => {
    const record = {
      version: 1,
      name: "all of it",
      size: 4,
      regions: "1112122233343444",
      rules: ["diagonal", "anti-king"],
      houses: [["r1c1", "r1c4", "r4c1", "r4c4"]],
      pairs: [["r1c1", "r3c2"]],
      cages: [{ sum: 3, cells: ["r1c1", "r1c2"] }, { cells: ["r2c1", "r4c4"] }],
      givens: "1...............",
      candidates: ["1", ...Array(15).fill("1234")],
      entries: ".2..............",
      marks: ["", "", "34", ...Array(13).fill("")],
      source: "this test",
    };
    expect(toPuzzle(record)).toEqual(record);
  });

  test.each([
    [null, "not-a-puzzle"],
    [INKALA.slice(1), "cell-count"],
    [INKALA.replace("3", "A"), "bad-digit"],
    [[[1, 2, 3, 4], [1], [], []], "row-length"],
    [blank(26), "bad-size", "size"],
    [blank(7), "no-box", "box"],
    [{ ...blank(6), box: [2, 2] }, "bad-box", "box"],
    [{ ...blank(4), regions: "1111122233334444" }, "region-size", "regions"],
    [{ ...blank(6), rules: ["windoku"] }, "no-windows", "rules"],
    [{ ...blank(4), rules: ["thermo"] }, "unknown-rule", "rules"],
    [{ ...blank(4), arrows: [] }, "unknown-field"],
    [{ ...blank(4), houses: [["r1c1"]] }, "group-size", "houses[0]"],
    [{ ...blank(4), pairs: [["r1c1", "r5c1"]] }, "bad-cell", "pairs[0]"],
    [{ ...blank(4), cages: [{ sum: 8, cells: ["r1c1", "r1c2"] }] }, "cage-sum", "cages[0]"],
    [{ ...blank(4), cages: [{ cells: ["r1c1"] }, { cells: ["r1c1"] }] }, "cage-overlap", "cages[1]"],
    [{ ...blank(4), version: 2 }, "newer-version", "version"],
    [{ size: 9, givens: INKALA, entries: "1".padEnd(81, ".") }, "entry-on-given", "entries"],
  ])("refusal %#: %j", (input, code, field = undefined) => {
    const error = errorOf(input);
    expect(error).toBeInstanceOf(NinefoldError);
    expect([error.code, error.place.field]).toEqual([code, field]);
    const sentences = LANGUAGES.map((lang) => describeError(error.toJSON(), { lang }));
    expect(sentences[0]).toBe(error.message);
    expect(new Set(sentences).size).toBe(LANGUAGES.length);
  });
});

describe("geometry", () => {
  test.each([
    [[], "r5c5", 20],
    [["diagonal"], "r5c5", 32],
    [["windoku"], "r2c2", 23],
    [["anti-knight"], "r5c5", 28],
    [["anti-king"], "r3c3", 23],
  ])("with the rules %j, %s has %i peers", (rules, cell, peers) => {
    expect(geometry({ ...blank(9), rules }).peers[cell]).toHaveLength(peers);
  });

  test("conflicts name the cells and their houses, or the cage", () => {
    const puzzle = {
      size: 4,
      givens: "11..........3...",
      entries: "".padEnd(13, ".").concat("4.."),
      cages: [{ sum: 5, cells: ["r4c1", "r4c2"] }],
    };
    expect(conflicts(puzzle)).toEqual([
      { kind: "repeat", cells: ["r1c1", "r1c2"], digit: 1, houses: ["row-1", "box-1"] },
      { kind: "sum", cells: ["r4c1", "r4c2"], sum: 5, total: 7 },
    ]);
  });
});
