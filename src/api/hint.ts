import type { CellName, HouseName } from "../board/names.ts";
import { deduce } from "../logic/deduce.ts";
import { withoutUnusedSteps } from "../logic/prune.ts";
import type { Step } from "../logic/step.ts";
import { focusOf, tellHint, tellSolved } from "../words/hints.ts";
import { type ToldStep, withText } from "../words/steps.ts";
import type { Input } from "./input.ts";
import {
  begin,
  confirm,
  type Ending,
  haltOf,
  hasMistakes,
  type LogicOptions,
  type Mistakes,
  mistakesText,
  noMistakes,
  requestOf,
} from "./lesson.ts";
import { choiceOf } from "./options.ts";
import { type Result, resultFor } from "./result.ts";

const GRADES = [1, 2, 3] as const;

export interface HintOptions extends LogicOptions {
  /** How much the texts give away: 1 where to look, 2 which technique, 3 the full reason (the default). */
  readonly grade?: (typeof GRADES)[number];
}

export interface HintResult extends Result, Ending, Mistakes {
  /** The grid is already full, and rightly. */
  readonly solved: boolean;
  /**
   * The eliminations that the next placement needs, then that placement. None after a mistake.
   * Their data is whole at any grade; their `text` gives away no more than the grade does.
   */
  readonly steps: readonly ToldStep[];
  /** Where there is a placement: the text of each grade up to the one asked for, to give them away in turn. */
  readonly grades?: readonly string[];
  /** Likewise: where grade 1 says to look. */
  readonly focus?: { readonly houses: readonly HouseName[]; readonly cells: readonly CellName[] };
}

/** The next placement from the position as it stands, or the mistakes that must be put right first. */
export function hint(input: Input, options: HintOptions = {}): HintResult {
  const request = requestOf(input, options);
  const { position, ladder, lang } = request;
  const grade = choiceOf("grade", options.grade ?? 3, GRADES);
  const resultOf = ({ status, ...ending }: Ending, steps: readonly Step[] = []): HintResult => ({
    ...resultFor(position),
    status,
    solved: false,
    ...noMistakes(),
    steps: steps.map((step) => (grade === 3 ? withText(step, lang) : { ...step, text: tellHint([step], grade, lang) })),
    ...ending,
  });

  const lesson = begin(request);
  if ("status" in lesson) return resultOf(lesson);
  const { start, ...mistakes } = lesson;
  if (hasMistakes(mistakes))
    return { ...resultOf({ status: "unique", text: mistakesText(mistakes, lang) }), ...mistakes };
  if (start.isSolved()) return { ...resultOf({ status: "unique", text: tellSolved(lang) }), solved: true };

  const board = start.copy();
  const found: Step[] = [];
  for (const step of deduce(board, ladder)) {
    found.push(step);
    if (step.place.length === 0) continue;
    const steps = withoutUnusedSteps(start, found);
    confirm(position, steps);
    const grades = GRADES.slice(0, grade).map((each) => tellHint(steps, each, lang));
    return {
      ...resultOf({ status: "unique", text: grades[grade - 1] }, steps),
      grades,
      focus: focusOf(steps[0].evidence),
    };
  }
  confirm(position, found);
  const halt = haltOf(board, request);
  const text = found.length === 0 ? halt.text : `${tellHint(found, grade, lang)}\n${halt.text}`;
  return resultOf({ ...halt, text }, found);
}
