import { expect, test } from "vitest";
import { Reel } from "../../src/draw/walkthrough/reel.ts";
import { drawHtml } from "../../src/entries/draw.ts";
import { explain } from "../../src/index.ts";
import { EASY, LOOSE } from "../support/puzzles.ts";

test("a reel stores each primitive once, and its frames switch what differs", () => {
  const [paper, one, two] = [
    { role: "paper", path: "M0 0" },
    { role: "strike", path: "M1 1" },
    { role: "key", path: "M2 2" },
  ];
  const reel = new Reel([paper]);
  for (const frame of [[one], [{ ...one }, two], [two], [{ ...one }]]) reel.add(frame);
  expect(reel.finish()).toEqual({ primitives: [paper, two, one], frames: [[0, 2], [1], [2], [2, 1]] });
});

test.each(["en", "de", "zh"])("the document tells every step in %s, and names no other file", (lang) => {
  const lesson = explain(EASY, { lang });
  const html = drawHtml(lesson, { lang });
  const text = html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  for (const step of [...lesson.steps, lesson]) expect(text).toContain(step.text);
  expect(html).toContain(`<html lang="${lang}`);
  expect(html).not.toMatch(/src=|href=|url\(|@import/);
});

test("a name stays text", () => {
  const html = drawHtml(explain({ size: 9, givens: EASY, name: '</title><img x="\u202e">' }));
  expect(html).toContain("<h1>&#60;/title&#62;&#60;img x=&#34;\\u{202e}&#34;&#62;</h1>");
  expect(html).not.toContain("<img");
});

test("a batch has an article for each puzzle, and a faulty one says what is wrong", () => {
  const html = drawHtml([explain(EASY), explain(LOOSE)]);
  expect(html.match(/<article>/g)).toHaveLength(2);
  expect(html).toContain("26 solutions");
});
