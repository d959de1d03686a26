/** `ninefold/draw`: pictures of boards and steps. */

import { type Input, readInput } from "../api/input.ts";
import { choiceOf } from "../api/options.ts";
import { boardFigure } from "../draw/board.ts";
import type { Theme } from "../draw/paint.ts";
import { type SceneOptions, sceneOf } from "../draw/scene.ts";
import { svgOf } from "../draw/svg.ts";

export type { Highlight } from "../draw/highlight.ts";

export interface SvgOptions extends SceneOptions {
  /** Number the rows and columns. */
  readonly labels?: boolean;
  /** `"light"` by default. */
  readonly theme?: Theme;
}

/** A board as an SVG document, with a step on it if one is given. */
export function drawSvg(input: Input, options: SvgOptions = {}): string {
  const theme = choiceOf("theme", options.theme ?? "light", ["light", "dark"]);
  const { position, overlay } = sceneOf(readInput(input), options);
  return svgOf(boardFigure(position, { labels: options.labels, overlay }), theme);
}
