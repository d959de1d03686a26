/** The forcing chains that explanations use, from the simplest up to one that never fails. */

import type { Grid } from "../../board/digits.ts";
import type { Board, Finder } from "../board.ts";
import type { Candidate } from "../layout.ts";
import type { Step } from "../step.ts";
import type { Technique } from "../technique-names.ts";
import { fish } from "../techniques/fish.ts";
import { claiming, pointing } from "../techniques/intersections.ts";
import { hiddenSets, nakedSets } from "../techniques/subsets.ts";
import type { Argument, InnerTechnique } from "./argument.ts";
import { forcingChains, type Method, refutations } from "./forcing-chains.ts";
import type { Claim } from "./graph.ts";
import { innerSums } from "./inner-sums.ts";
import { innerChains, innerPattern } from "./lemmas.ts";
import { lengthOf, prove } from "./proof.ts";
import { bracketOf, EACH_CONCLUSION, NO_LIMIT } from "./shortlist.ts";
import { withWorkspace } from "./workspace.ts";

/** Proofs come out shorter than their arguments, and not all by as much, so several arguments are proved. */
const SLACK = 1.5;
const MOST_PROVED = 16;

/**
 * A nested trial tries every candidate in its turn, so only the strongest assumptions get one: this many divided by the
 * number of candidates, which on a hard classic grid is about a third of them. Trying all gains little.
 */
const NESTED_EFFORT = 12_000;

/** If none of them is refuted, this many times as many are tried before going a level deeper. */
const PATIENCE = 4;

export const nishio: Finder = (board) =>
  stepsBy(board, { base: 0, links: "one-digit", splits: { contradiction: "nishio" }, inner: [] });

export const cellForcingChains: Finder = (board) =>
  stepsBy(board, { base: 0, links: "static", splits: { cell: "cell-forcing-chain" }, inner: [] });

export const houseForcingChains: Finder = (board) =>
  stepsBy(board, { base: 0, links: "static", splits: { house: "house-forcing-chain" }, inner: [] });

export const contradictionForcingChains: Finder = (board) => stepsBy(board, contradictions(board));

/** Any split, with intersections, pairs and X-Wings inside its trials. */
export const dynamicForcingChains: Finder = (board) => {
  const name = "dynamic-forcing-chain";
  const splits = { candidate: name, cell: name, house: name, contradiction: name } as const;
  return stepsBy(board, { base: 0, links: "dynamic", splits, inner: patterns(board) });
};

/** Contradictions with contradictions inside them, and where that is not enough, with as many levels as it takes. */
export const nestedForcingChains: Finder = (board) => {
  const assumptions = strongestAssumptions(board, board.solution);
  const enough = Math.ceil(NESTED_EFFORT / assumptions.length);
  const steps = bestFirst(board, refutations(board, nested(board), assumptions.slice(0, PATIENCE * enough), enough));
  const found = steps.length > 0 ? steps : bestFirst(board, deepRefutations(board));
  return found.filter(({ technique }) => technique === "nested-forcing-chain");
};

function refuting(technique: Technique, inner: readonly InnerTechnique[]): Method {
  return { base: 0, links: "dynamic", splits: { contradiction: technique }, inner, onlyEliminates: true };
}

function contradictions(board: Board): Method {
  return refuting("contradiction-forcing-chain", innerSums(board.geometry));
}

function patterns(board: Board): InnerTechnique[] {
  const finders: Finder[] = [
    pointing,
    claiming,
    (on) => nakedSets(on, 2),
    (on) => hiddenSets(on, 2),
    (on) => fish(on, 2),
  ];
  return [...innerSums(board.geometry), ...finders.map((finder) => innerPattern(finder))];
}

function nested(board: Board): Method {
  const inner = contradictions(board);
  const chains = innerChains((rest) => forcingChains(rest, inner, { slack: EACH_CONCLUSION }));
  return refuting("nested-forcing-chain", [...patterns(board), chains]);
}

/**
 * Under a false assumption no candidate can be true, so whichever is assumed next leads to a contradiction too, at a
 * depth that the number of cells bounds. That makes this method complete.
 */
function deepRefutations(board: Board): Argument[] {
  const refute = (on: Board, count: number, solution?: Grid): Argument[] =>
    refutations(on, method, strongestAssumptions(on, solution).slice(0, count), count);
  const method = refuting("nested-forcing-chain", [...nested(board).inner, innerChains((rest) => refute(rest, 1))]);
  return refute(board, 3, board.solution);
}

/** The candidates that may be false, those first that lead furthest both when true and when false. */
function strongestAssumptions(board: Board, solution: Grid | undefined): Candidate[] {
  const open = withWorkspace(board, ({ graph }) =>
    [...graph.candidates.subarray(0, graph.nodeCount)].filter(
      (candidate) =>
        graph.memberCount(board.cellOf(candidate)) > 1 &&
        solution?.[board.cellOf(candidate)] !== board.digitOf(candidate),
    ),
  );
  const ifTrue = reachOf(
    board,
    open.map((candidate) => candidate * 2 + 1),
  );
  const ifFalse = reachOf(
    board,
    open.map((candidate) => candidate * 2),
  );
  return open
    .map((candidate, index) => ({ candidate, strength: ifTrue[index] * ifFalse[index] }))
    .sort((a, b) => b.strength - a.strength)
    .map(({ candidate }) => candidate);
}

function stepsBy(board: Board, method: Method): Step[] {
  return bestFirst(board, forcingChains(board, method, { slack: SLACK, solution: board.solution }));
}

/** Proofs of about the same length are equally simple, and of those the one that gets furthest is best. */
function bestFirst(board: Board, found: readonly Argument[]): Step[] {
  if (found.length === 0 || board.isOutOfTime()) return [];
  const chosen = found.slice(0, MOST_PROVED).filter(({ size }) => size <= SLACK * found[0].size);
  const reaches = reachOf(
    board,
    chosen.map(({ conclusions }) => conclusions[0]),
  );
  return chosen
    .map((argument, index) => {
      const step = prove(board, argument);
      return { step, length: lengthOf(step), reach: reaches[index] };
    })
    .sort((a, b) => bracketOf(a.length) - bracketOf(b.length) || b.reach - a.reach || a.length - b.length)
    .map(({ step }) => step);
}

/** For each claim, how many candidates it settles with the singles that follow from it. */
function reachOf(board: Board, claims: readonly Claim[]): number[] {
  return withWorkspace(board, ({ graph, trials }) => {
    trials.begin(board, "dynamic", []);
    return claims.map((claim) => {
      const { start, end } = trials.follow(graph.statementOf(claim), NO_LIMIT);
      return end - start;
    });
  });
}
