/** The page's state, without a page. */

import { beforeEach, describe, expect, test } from "vitest";
import { candidates as libraryCandidates, solve, toPuzzle } from "../../src/index.ts";
import { emptyPuzzle, withEntry, withRepair, withSteps } from "../../src/web/model/edits.ts";
import { EXAMPLES } from "../../src/web/model/examples.ts";
import { resized, SIZES } from "../../src/web/model/shapes.ts";
import { shelfOf } from "../../src/web/model/shelf.ts";
import { en } from "../../src/web/phrases/en.ts";
import { endActivity } from "../../src/web/state/activity.ts";
import { drawCages } from "../../src/web/state/cages.ts";
import { notice } from "../../src/web/state/notice.ts";
import { drawRegions, regionDraft } from "../../src/web/state/regions.ts";
import { advance, search, watchSearch } from "../../src/web/state/search.ts";
import { change, language, preferred } from "../../src/web/state/settings.ts";
import { tool } from "../../src/web/state/tools.ts";
import {
  candidates,
  canRedo,
  cursor,
  pen,
  puzzle,
  redo,
  replace,
  restore,
  shelf,
  undo,
} from "../../src/web/state/work.ts";
import { shownMarks } from "../../src/web/state/writing.ts";
import { EASY, INKALA } from "../support/puzzles.ts";

const type = (symbols) => [...symbols].forEach((symbol) => void tool().write(symbol));

beforeEach(() => {
  endActivity();
  restore({ puzzle: toPuzzle(emptyPuzzle()), pen: "givens", shelf: [] });
  change({ autoCandidates: false, language: undefined });
  cursor.value = 0;
});

describe("writing", () => {
  test("givens are typed straight through, and backspace takes back the last", () => {
    type("340.7");
    tool().back();
    type("5");
    expect(puzzle.value.givens).toBe("34..5".padEnd(81, "."));
  });

  test("an entry stays in its cell, spares the givens, and leaves its peers' pencil marks", () => {
    replace(toPuzzle(EASY));
    for (const cell of [3, 30]) {
      cursor.value = cell;
      for (const symbol of "61") tool().note(symbol);
    }
    cursor.value = 2;
    type("1");
    expect([cursor.value, puzzle.value.entries[2], puzzle.value.marks[3], puzzle.value.marks[30]]).toEqual([
      2,
      "1",
      "6",
      "16",
    ]);
    cursor.value = 0;
    type("9");
    expect([puzzle.value.givens, notice.value.text(en)]).toEqual([EASY, en.notices.isGiven]);
  });

  test("a digit that the grid does not have is ignored", () => {
    replace(emptyPuzzle(4));
    type("54");
    expect(puzzle.value.givens).toBe("4".padEnd(16, "."));
  });

  test("automatic candidates can be struck by hand", () => {
    replace(toPuzzle(EASY));
    change({ autoCandidates: true });
    expect(shownMarks.value[2]).toBe("267");
    tool().note("6");
    expect(shownMarks.value[2]).toBe("27");
  });

  test.each(Object.keys(EXAMPLES))("the example %s is sound, and has the library's candidates", (name) => {
    replace(EXAMPLES[name]);
    expect(solve(puzzle.value).status).toBe("unique");
    expect(candidates.value).toEqual(libraryCandidates(puzzle.value).candidates);
  });
});

describe("history and shelf", () => {
  test("another puzzle can be undone and redone, and a new change ends redo", () => {
    type("12");
    replace(emptyPuzzle(6));
    undo();
    expect(puzzle.value.givens).toBe("12".padEnd(81, "."));
    redo();
    expect(puzzle.value.size).toBe(6);
    undo();
    type("9");
    expect(canRedo.value).toBe(false);
  });

  test("work is shelved, and taken up again when its puzzle comes back", () => {
    replace(toPuzzle(EASY));
    type("1");
    replace(toPuzzle(INKALA));
    expect([pen.value, shelf.value[0].entries[2]]).toEqual(["entries", "1"]);
    replace(toPuzzle(EASY));
    expect([puzzle.value.entries[2], shelf.value]).toEqual(["1", [toPuzzle(INKALA)]]);
  });

  test("a link with someone else's work on the same puzzle leaves one's own on the shelf", () => {
    const [mine, theirs] = [withEntry(toPuzzle(EASY), 2, "6"), withEntry(toPuzzle(EASY), 3, "9")];
    for (const next of [mine, theirs, toPuzzle(INKALA)]) replace(next);
    expect(shelf.value).toEqual([theirs, mine]);
    const both = withEntry(mine, 3, "9");
    expect(shelfOf([both, ...shelf.value])).toEqual([both]);
  });

  test("a full shelf drops untouched puzzles before work", () => {
    const untouched = Array.from({ length: 30 }, (_, cell) => toPuzzle(`${".".repeat(cell)}1`.padEnd(81, ".")));
    const worked = withEntry(toPuzzle(EASY), 2, "1");
    expect(shelfOf([...untouched, worked])).toEqual([...untouched.slice(0, 19), worked]);
  });
});

describe("shapes", () => {
  test("every size can be chosen, whatever the rules were", () => {
    const windoku = toPuzzle(EXAMPLES.windoku);
    const kept = SIZES.filter((size) => toPuzzle(resized(windoku, size)).rules);
    expect(kept).toEqual([4, 9, 16, 25]);
  });

  test("a cage is drawn, refused with a sum out of reach, changed and removed", () => {
    drawCages();
    tool().press(0);
    tool().drag(1);
    type("2");
    tool().confirm();
    expect([puzzle.value.cages, notice.value.text(en)]).toEqual([undefined, en.cages.outOfReach(3, 17)]);
    type("17");
    tool().confirm();
    expect(puzzle.value.cages).toEqual([{ sum: 17, cells: ["r1c1", "r1c2"] }]);
    for (const cell of [1, 0, 80]) tool().press(cell);
    type("9");
    tool().confirm();
    expect(puzzle.value.cages).toEqual([{ sum: 9, cells: ["r1c2", "r9c9"] }]);
    tool().press(80);
    tool().erase();
    expect(puzzle.value.cages).toBeUndefined();
  });

  test("a stroke ends with its region, the last region fills itself, and only whole regions count", () => {
    replace(emptyPuzzle(4));
    drawRegions();
    const stroke = ([first, ...rest]) => [tool().press(first), ...rest.map((cell) => tool().drag(cell))];
    stroke([0, 1, 2, 5, 6]);
    tool().confirm();
    expect([regionDraft.state.regions[6], puzzle.value.regions]).toEqual([0, undefined]);
    stroke([3, 7, 6, 11]);
    stroke([4, 8, 9, 12]);
    tool().confirm();
    expect(puzzle.value.regions).toBe("1112312233423444");
  });
});

describe("taking advice", () => {
  test.each([
    [{ cell: "r1c3", digit: 6 }, "346."],
    [{ cell: "r1c1", digit: null }, ".4.."],
    [{ cell: "r1c3", digit: 4, from: "r1c2" }, "3.4."],
  ])("the repair %o", (repair, start) => {
    expect(withRepair(toPuzzle(EASY), repair).givens).toBe(start + EASY.slice(4));
  });

  test("the repair of a sum", () => {
    expect(withRepair(EXAMPLES.killer, { cage: "r1c1", sum: 8 }).cages).toEqual(
      EXAMPLES.killer.cages.with(0, { sum: 8, cells: ["r1c1", "r1c2"] }),
    );
  });

  test("steps place digits and narrow the candidates", () => {
    const steps = [{ eliminate: ["r1c3=2"], place: ["r1c4=9"] }];
    const { marks, entries } = withSteps(toPuzzle(EASY), steps, libraryCandidates(EASY).candidates);
    expect([marks[2], entries[3]]).toEqual(["67", "9"]);
  });
});

test("the search ends with the solution and the library's counts", () => {
  replace(toPuzzle(EASY));
  preferred.reducedMotion.value = true;
  watchSearch();
  while (search.state.status === "paused") advance(1000);
  const { solution, stats } = solve(EASY, { method: "backtrack", stats: true });
  expect(search.state).toMatchObject({
    status: "solved",
    entries: solution,
    placements: stats.placements,
    undos: stats.undos,
  });
});

test("the language is the browser's first that the page speaks, until one is chosen", () => {
  preferred.languages.value = ["fr-fr", "zh-cn", "de"];
  expect(language.value).toBe("zh");
  change({ language: "en" });
  expect(language.value).toBe("en");
});
