/** The lines of a step's text, tied to the pictures that go with them. */

import type { Line } from "../words/steps.ts";
import type { InferencePath } from "./step.ts";

export interface ArgumentLine {
  readonly text: string;
  /** What to draw for this line. Opening and closing lines have none. */
  readonly inference?: InferencePath;
  /** What is indented under it. */
  readonly lines: readonly ArgumentLine[];
}

export function argumentLines(lines: readonly Line[], outer: InferencePath = []): ArgumentLine[] {
  return lines.map(({ text, link, branch, inference, step, lines = [] }) => {
    const own = [link, branch, inference].filter((index) => index !== undefined);
    const path = [...outer, ...own];
    return { text, ...(own.length > 0 && { inference: path }), lines: argumentLines(lines, step ? path : outer) };
  });
}
