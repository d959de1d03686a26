/** The examples of docs/techniques.md: a real position for every technique. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { hint } from "../../src/api/hint.ts";
import { names } from "../../src/words/en/names.ts";
import { withText } from "../../src/words/steps.ts";

export const DOC_PATH = fileURLToPath(new URL("../../docs/techniques.md", import.meta.url));
export const DOC = readFileSync(DOC_PATH, "utf8");

/** A command, and the step quoted under it, which starts with the technique's name. */
export const EXAMPLE = /^(\$ ninefold hint (?:--techniques (\S+) )?(\S+))\n([^:\n]+): .*\n(?:(?!\$|```).*\n)*/gm;

function inputOf(argument) {
  const variable = argument.match(/^"\$(\w+)"$/)?.[1];
  const text = variable ? DOC.match(new RegExp(`^\\$ ${variable}=(.*)$`, "m"))[1] : argument;
  return text.startsWith("'") ? JSON.parse(text.slice(1, -1)) : text;
}

/** Runs each command. `before` are the steps of the hint that lead up to the one quoted. */
export function techniqueExamples(matches = [...DOC.matchAll(EXAMPLE)]) {
  return matches.map(([, command, techniques, argument, title]) => {
    const input = inputOf(argument);
    const { steps } = hint(input, { techniques: techniques?.split(",") });
    const index = steps.findIndex(({ technique }) => names.techniques[technique] === title);
    if (index < 0) throw new Error(`${command} no longer shows ${title}`);
    return {
      technique: steps[index].technique,
      command,
      input,
      before: steps.slice(0, index),
      step: steps[index],
    };
  });
}

/** The same, but for the nested proof, which takes seconds to find. In its place one proof is put inside another. */
export function quickExamples() {
  const examples = techniqueExamples([...DOC.matchAll(EXAMPLE)].filter(([text]) => !text.includes("Nested")));
  const example = examples.find(({ technique }) => technique === "contradiction-forcing-chain");
  const { text: _, ...inner } = example.step;
  const [assumption, first] = inner.evidence.branches[0];
  const denial = { candidate: assumption.candidate, holds: false, from: [], by: "step", step: inner };
  const technique = "nested-forcing-chain";
  const outer = { ...inner, technique, evidence: { ...inner.evidence, branches: [[assumption, first, denial]] } };
  return [...examples, { ...example, technique, step: withText(outer, "en") }];
}
