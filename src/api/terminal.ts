import { type SceneOptions, sceneOf } from "../draw/scene.ts";
import { terminalBoard } from "../draw/terminal.ts";
import { type Input, readInput } from "./input.ts";
import { badOption } from "./options.ts";

export interface TextOptions extends Omit<SceneOptions, "inference"> {
  /** Use ANSI colour codes. */
  readonly colour?: boolean;
  /** The width to keep within, as far as the grid allows: candidates then take several lines. */
  readonly columns?: number;
}

/** A board in box-drawing characters, with a step on it if one is given. */
export function drawText(input: Input, options: TextOptions = {}): string {
  const { position, highlight } = sceneOf(readInput(input), options);
  const columns = options.columns ?? Infinity;
  if (typeof columns !== "number" || !(columns > 0)) throw badOption("columns", columns, "80, …");
  return terminalBoard(position, highlight, { colour: options.colour === true, columns });
}
