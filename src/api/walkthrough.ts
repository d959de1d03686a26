import { type ArgumentLine, argumentLines } from "../draw/argument.ts";
import { walkthroughHtml } from "../draw/walkthrough/document.ts";
import type { Step } from "../logic/step.ts";
import { linesOf } from "../words/steps.ts";
import { checkSteps } from "./draw.ts";
import { readInput } from "./input.ts";
import { type LanguageOption, languageOf } from "./options.ts";
import type { Result } from "./result.ts";

/** A step's text, line by line, each with the `inference` at which `drawSvg` shows it. */
export function argumentOf(step: Step, options: LanguageOption = {}): ArgumentLine[] {
  checkSteps("step", [step]);
  return argumentLines(linesOf(step, languageOf(options)));
}

/** What `explain` and `hint` give. */
export interface Explanation extends Result {
  readonly steps: readonly Step[];
  /** The closing words. */
  readonly text?: string;
}

/** One HTML document that walks through one explanation or several. It needs no other file and no network. */
export function drawHtml(explanations: Explanation | readonly Explanation[], options: LanguageOption = {}): string {
  const lessons = [explanations].flat().map((explanation) => {
    const start = readInput(explanation);
    const { steps, text = "" } = explanation;
    checkSteps("steps", steps);
    return { start, steps, closing: text };
  });
  return walkthroughHtml(lessons, languageOf(options));
}
