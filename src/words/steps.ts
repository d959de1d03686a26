import type { Step } from "../logic/step.ts";
import { names as de } from "./de/names.ts";
import { names as en } from "./en/names.ts";
import type { Language } from "./language.ts";
import { names as zh } from "./zh/names.ts";

/** A step as the public functions give it. */
export interface ToldStep extends Step {
  /** The whole argument. That of a chain or proof has several lines, with inner arguments indented. */
  readonly text: string;
  /** A chain in Eureka notation. */
  readonly notation?: string;
}

/** One line of a step's text. Its indexes are into the evidence of the nearest `step` above it, or of the step told. */
export interface Line {
  readonly text: string;
  /** The link of a chain that the line tells. */
  readonly link?: number;
  /** The inference of a forcing proof that the line tells: `branches[branch][inference]`. */
  readonly branch?: number;
  readonly inference?: number;
  /** The inner step that `lines` tells. */
  readonly step?: Step;
  /** What is indented under this line. */
  readonly lines?: readonly Line[];
}

export function linesOf(step: Step, lang: Language): Line[] {
  const conclusions = [...step.place, ...step.eliminate.map((name) => name.replace("=", "≠"))];
  return [{ text: `${{ en, de, zh }[lang].techniques[step.technique]}: ${conclusions.join(", ")}` }];
}

export function withText(step: Step, lang: Language): ToldStep {
  return { ...step, text: linesOf(step, lang)[0].text };
}
