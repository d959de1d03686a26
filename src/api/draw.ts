import { boardFigure } from "../draw/board.ts";
import { highlightPrimitives } from "../draw/highlight.ts";
import type { Theme } from "../draw/paint.ts";
import { type SceneOptions, sceneOf } from "../draw/scene.ts";
import { svgOf } from "../draw/svg.ts";
import { type Input, readInput } from "./input.ts";
import { choiceOf } from "./options.ts";

export interface SvgOptions extends SceneOptions {
  /** Number the rows and columns. */
  readonly labels?: boolean;
  /** `"light"` by default. */
  readonly theme?: Theme;
}

/** A board as an SVG document, with a step on it if one is given. The grid starts at (0, 0), 100 units to a cell. */
export function drawSvg(input: Input, options: SvgOptions = {}): string {
  const theme = choiceOf("theme", options.theme ?? "light", ["light", "dark", "print"]);
  const { position, highlight } = sceneOf(readInput(input), options);
  const overlay = highlightPrimitives(position, highlight);
  return svgOf(boardFigure(position, { labels: options.labels, overlay }), theme);
}
