/** Turns an argument into a Step: a full proof, with only the statements that it uses. */

import type { Board } from "../board.ts";
import type { Candidate } from "../layout.ts";
import { premisesOf } from "../premises.ts";
import type { Forcing, Inference, Reason, Step } from "../step.ts";
import type { Argument, Lemma } from "./argument.ts";
import { Derivation, type Fact, PATTERN_WEIGHT } from "./derivation.ts";
import { type Claim, type Graph, houseOf, isTrue } from "./graph.ts";
import { loosened } from "./inner-sums.ts";
import { withWorkspace } from "./workspace.ts";

/** `board` may have more candidates than the one that the argument was found in, but none of its premises. */
export function prove(board: Board, argument: Argument): Step {
  const [conclusion] = argument.conclusions;
  const branches = withWorkspace(board, ({ graph }) =>
    argument.assumptions.map((assumption) => {
      const derivation = new Derivation(graph, argument.links, argument.lemmas, graph.statementOf(assumption));
      const isContradiction = argument.split === "contradiction";
      const ends = isContradiction ? derivation.contradict() : derivation.reach(graph.statementOf(conclusion));
      return writeBranch(board, graph, assumption, ends);
    }),
  );
  const names = [board.layout.candidateNames[conclusion >> 1]];
  const isNested = branches.flat().some((one) => one.by === "step" && one.step.evidence.kind === "forcing");
  return {
    // An argument that was free to nest may turn out not to need it.
    technique:
      argument.technique === "nested-forcing-chain" && !isNested ? "dynamic-forcing-chain" : argument.technique,
    place: isTrue(conclusion) ? names : [],
    eliminate: isTrue(conclusion) ? [] : names,
    evidence: { kind: "forcing", split: splitOf(board, argument), branches },
  };
}

/** How much there is to read, in statements. */
export function lengthOf({ evidence }: Step): number {
  if (evidence.kind !== "forcing") return PATTERN_WEIGHT;
  const inferences = evidence.branches.flat();
  return inferences.reduce((sum, one) => sum + (one.by === "step" ? lengthOf(one.step) : 0), inferences.length);
}

function splitOf(board: Board, { split, unit = 0, assumptions }: Argument): Forcing["split"] {
  if (split === "contradiction") return { on: split };
  const candidate = assumptions[0] >> 1;
  if (split === "candidate") return { on: split, candidate: board.layout.candidateNames[candidate] };
  const house = houseOf(board.geometry, unit);
  if (house === undefined) return { on: "cell", cell: board.geometry.cellNames[unit] };
  return { on: "house", house: house.name, digit: board.digitOf(candidate) };
}

/** Each statement comes as late as it can, so that a line of reasoning is told in one piece. */
function writeBranch(board: Board, graph: Graph, assumption: Claim, ends: readonly Fact[]): Inference[] {
  const { candidateNames } = board.layout;
  const branch: Inference[] = [
    { candidate: candidateNames[assumption >> 1], holds: isTrue(assumption), from: [], by: "assumption" },
  ];
  const indexes = new Map([[graph.statementOf(assumption), 0]]);
  const write = (fact: Fact): number => {
    let index = indexes.get(fact.statement);
    if (index !== undefined) return index;
    const { reason, parents } = groundsOf(board, graph, fact);
    const from = parents.toSorted((a, b) => b.cost - a.cost).map(write);
    const candidate = candidateNames[graph.candidates[fact.statement >> 1]];
    index = branch.push({ candidate, holds: isTrue(fact.statement), from: from.sort((a, b) => a - b), ...reason }) - 1;
    indexes.set(fact.statement, index);
    return index;
  };
  for (const end of ends) write(end);
  return branch;
}

function groundsOf(board: Board, graph: Graph, fact: Fact): { reason: Reason; parents: readonly Fact[] } {
  const { statement, parents, unit, lemma } = fact;
  if (unit !== undefined) {
    const house = houseOf(board.geometry, unit);
    return { reason: house ? { by: "last-place", house: house.name } : { by: "last-candidate" }, parents };
  }
  if (lemma === undefined) {
    const isSameCell = graph.cells[statement >> 1] === graph.cells[parents[0].statement >> 1];
    return { reason: { by: isSameCell ? "cell-taken" : "peer" }, parents };
  }
  const rest = board.copy();
  for (const premise of lemma.premises) rest.eliminate(rest.cellOf(premise), rest.digitOf(premise));
  const dearestFirst = parents
    .toSorted((a, b) => b.cost - a.cost)
    .map((parent) => graph.candidates[parent.statement >> 1]);
  const step = innerStep(rest, lemma, graph.candidates[statement >> 1], dearestFirst);
  // Proved afresh, an inner step may need less than it was found with.
  const needed = new Set(premisesOf(rest, step).absent);
  return {
    reason: { by: "step", step },
    parents: parents.filter((parent) => needed.has(graph.candidates[parent.statement >> 1])),
  };
}

/** A pattern is cut down to the one elimination that is wanted of it. */
function innerStep(board: Board, { source }: Lemma, eliminated: Candidate, premises: readonly Candidate[]): Step {
  if (!("evidence" in source)) return prove(board, source);
  const { technique, evidence } = source;
  return {
    technique,
    place: [],
    eliminate: [board.layout.candidateNames[eliminated]],
    evidence: evidence.kind === "sum" ? loosened(board, evidence, eliminated, premises) : evidence,
  };
}
