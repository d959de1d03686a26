import { type SceneOptions, sceneOf } from "../draw/scene.ts";
import { terminalBoard } from "../draw/terminal.ts";
import { type Input, readInput } from "./input.ts";

export interface TextOptions extends Omit<SceneOptions, "inference"> {
  /** Use ANSI colour codes. */
  readonly colour?: boolean;
}

/** A board in box-drawing characters, with a step on it if one is given. */
export function drawText(input: Input, options: TextOptions = {}): string {
  const { position, highlight } = sceneOf(readInput(input), options);
  return terminalBoard(position, highlight, options.colour === true);
}
