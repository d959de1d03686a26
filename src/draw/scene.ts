/** A board at one moment of an explanation. */

import type { Position } from "../board/position.ts";
import type { Step } from "../logic/step.ts";
import type { Primitive } from "./figure.ts";
import { type Highlight, highlightPrimitives } from "./highlight.ts";
import { afterSteps, withCandidates } from "./replay.ts";
import { type InferencePath, merged, stepHighlight } from "./step.ts";

export interface SceneOptions {
  /** Steps that have been taken: their digits show as entries. */
  readonly after?: readonly Step[];
  /** The step to show, on the board as it stands before it. */
  readonly step?: Step;
  /** Show the step's proof only up to this inference: `[branch, index]`, and further pairs for inner steps. */
  readonly inference?: InferencePath;
  /** Show every candidate in place of the pencil marks. By default, only where the steps need them. */
  readonly candidates?: boolean;
  readonly highlight?: Highlight;
}

export interface Scene {
  readonly position: Position;
  readonly overlay: Primitive[];
}

export function sceneOf(
  start: Position,
  { after = [], step, inference, candidates, highlight = {} }: SceneOptions,
): Scene {
  const steps = step ? [...after, step] : after;
  const worked = afterSteps(withCandidates(start), after);
  // Singles are seen from the filled cells alone, and the board is calmer without candidates.
  const showsCandidates = candidates ?? steps.some((each) => !isSingle(each));
  const position = showsCandidates ? worked : { ...worked, marks: steps.length > 0 ? undefined : start.marks };
  const pointed = step ? merged([stepHighlight(worked, step, inference), highlight]) : highlight;
  return { position, overlay: [...highlightPrimitives(position, pointed)] };
}

function isSingle({ evidence }: Step): boolean {
  return (evidence.kind === "naked-set" || evidence.kind === "hidden-set") && evidence.cells.length === 1;
}
