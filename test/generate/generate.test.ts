import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { generate, LEVELS, SYMMETRIES } from "../../src/index.ts";
import { expectToOrder } from "../support/orders.ts";

/** With how many puzzles to make of each: a thousand in all. */
const ORDERS = [
  [{}, 94],
  ...LEVELS.map((level) => [{ level }, level === "extreme" ? 20 : 60]),
  ...SYMMETRIES.map((symmetry) => [{ symmetry, level: "medium" }, 30]),
  [{ minimal: true }, 10],
  [{ minimal: true, symmetry: "rotational" }, 5],
  [{ minimal: true, level: "easy" }, 5],
  [{ rating: [4.2, 5] }, 30],
  [{ rating: 3.4 }, 5],
  [{ rating: 1 }, 10],
  [{ clues: [30, 34] }, 50],
  [{ clues: 22 }, 5],
  [{ clues: [30, 32], level: "hard", symmetry: "mirror" }, 10],
  ...["naked-single", "pointing", "naked-pair", "x-wing", "xy-wing"].map((needs) => [{ needs }, 5]),
  [{ size: 4 }, 60],
  [{ size: 4, variant: ["killer"] }, 30],
  [{ size: 5, variant: ["jigsaw"], minimal: true }, 50],
  [{ size: 6, level: "medium" }, 40],
  [{ size: 6, variant: ["killer"] }, 30],
  [{ size: 6, variant: ["killer", "jigsaw"] }, 20],
  [{ size: 6, variant: ["anti-knight"] }, 30],
  [{ size: 7, variant: ["jigsaw"], symmetry: "rotational" }, 20],
  [{ size: 8, symmetry: "diagonal" }, 30],
  [{ size: 12, level: "easy" }, 5],
  [{ size: 16, clues: 150 }, 2],
  [{ variant: ["killer"], level: "medium" }, 4],
  ...["diagonal", "windoku", "anti-king", "anti-knight", "jigsaw"].map((name) => [
    { variant: [name], level: "easy" },
    10,
  ]),
];

test.each(ORDERS)("%j is met, by fresh grids", (order, count) => {
  const made = Array.from({ length: count }, (_, index) => expectToOrder(order, index));
  // The smallest grids have only a few hundred solutions.
  const fewest = order.size <= 6 ? count / 2 : count;
  expect(new Set(made.map(({ solution }) => solution)).size).toBeGreaterThanOrEqual(fewest);
});

test("a seed gives the same puzzles with or without the kernel", () => {
  const orders = [{ seed: 5 }, { seed: 6, level: "hard", symmetry: "rotational" }];
  const script = `
    delete globalThis.WebAssembly;
    const { generate } = await import("./dist/index.js");
    console.log(JSON.stringify(${JSON.stringify(orders)}.map((order) => generate(order))));`;
  const elsewhere = execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" });
  expect(JSON.parse(elsewhere)).toEqual(orders.map((order) => generate(order)));
});

test.each([
  [{ clues: 16 }, "too-few-clues"],
  [{ clues: 81 }, "too-many-clues"],
  [{ size: 6, clues: 13, symmetry: "rotational" }, "odd-clues"],
  [{ rating: [1.3, 1.4] }, "no-such-rating"],
  [{ size: 4, level: "hard" }, "no-such-rating"],
  [{ level: "easy", rating: 5 }, "orders-disagree"],
  [{ level: "easy", needs: "x-wing" }, "orders-disagree"],
  [{ needs: "innies-and-outies" }, "technique-not-here"],
  [{ size: 4, variant: ["anti-king"] }, "impossible-rules"],
  [{ size: 7 }, "no-box"],
  [{ rating: [5, 4] }, "bad-option"],
])("%j is refused at once", (order, code) => {
  expect(() => generate(order)).toThrow(expect.objectContaining({ code }));
});

test("an order that is too rare ends at its time limit", () => {
  expect(generate({ clues: 17, seed: 1, timeout: 0.1 })).toMatchObject({ status: "unknown", puzzle: null });
});
