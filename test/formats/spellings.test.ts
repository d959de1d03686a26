import { describe, expect, test } from "vitest";
import { SPELLINGS } from "./spellings/index.ts";
import { read } from "./support.ts";

describe.each(Object.entries(SPELLINGS))("%s", (_, spellings) => {
  test.each(Object.entries(spellings))("%s", (_, [text, ...expected]) => {
    expect(read(text)).toEqual(expected);
    expect(read(text.replace(/\r?\n/g, "\r\n"))).toEqual(expected);
  });
});
