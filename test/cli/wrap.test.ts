import { expect, test } from "vitest";
import { wrapped } from "../../src/cli/wrap.ts";

test("lines break between words, and the rest of an inner line hangs under it", () => {
  const text = "Suppose that r1c2 is 4, and see what follows.\n  Then r1c3 is 7, its only candidate once 4 is out.";
  expect(wrapped(text, 40).split("\n")).toEqual([
    "Suppose that r1c2 is 4, and see what",
    "follows.",
    "  Then r1c3 is 7, its only candidate",
    "      once 4 is out.",
  ]);
  expect(wrapped(text, undefined)).toBe(text);
});

test("Chinese takes two columns a character, keeps cell names whole, and starts no line with punctuation", () => {
  const text = "在第4行中，7只能填在r4c2或r4c3。这些格子都在第4宫中，所以第4宫的其他格子不能是7。由此删去r5c1的7。";
  for (let columns = 30; columns < 50; columns++) {
    const lines = wrapped(text, columns).split("\n");
    expect(lines.join("")).toBe(text);
    expect(lines.join("\n").match(/r\dc\d/g)).toHaveLength(3);
    for (const line of lines) {
      expect(line).not.toMatch(/^[，。]/);
      expect(line.replace(/[^ -~]/g, "  ").length).toBeLessThanOrEqual(columns);
    }
  }
});
