/** A forcing proof: what is to be shown, each case with one inference to a line, and what has been shown. */

import { symbolOf } from "../../board/digits.ts";
import type { Forcing, Inference, Step } from "../../logic/step.ts";
import type { Claim } from "../parts.ts";
import type { Phrases } from "../phrases.ts";
import { byCell, cellOf, digitOf, grouped, inReadingOrder, placesOf, symbolsOf } from "./candidates.ts";
import { type Line, paragraph } from "./line.ts";

type TellInner = (say: Phrases, step: Step) => Line[];

const claimOf = ({ candidate, holds }: Inference): Claim => ({ ...placesOf([candidate]), holds });

export function tellProof(say: Phrases, step: Step, proof: Forcing, tellInner: TellInner): Line[] {
  const { proofs } = say;
  const { split, branches } = proof;
  const cases = branches.map((inferences, branch) => tellBranch(say, inferences, branch, tellInner));
  const [assumption, end] = [claimOf(branches[0][0]), claimOf(branches[0][branches[0].length - 1])];
  if (split.on === "contradiction") {
    const result = { ...assumption, holds: !assumption.holds };
    return [{ text: paragraph(say, [proofs.toRefute(result)]) }, ...cases, { text: proofs.contradiction(end, result) }];
  }
  const result = { ...placesOf([[...step.place, ...step.eliminate][0]]), holds: step.place.length > 0 };
  return [{ text: paragraph(say, [tellCases(say, proof, result)]) }, ...cases, { text: proofs.allCases(result) }];
}

function tellCases({ proofs }: Phrases, { split, branches }: Forcing, result: Claim): string {
  const assumptions = branches.map(([{ candidate }]) => candidate);
  if (split.on === "cell") return proofs.byCell(byCell(assumptions)[0], result);
  if (split.on === "house") return proofs.byHouse({ ...placesOf(assumptions), house: split.house }, result);
  return proofs.byCandidate(placesOf(assumptions), result);
}

function tellBranch(say: Phrases, inferences: readonly Inference[], branch: number, tellInner: TellInner): Line {
  const { proofs, names } = say;
  /** The inference under which each inner argument was told, since one may serve several. */
  const told = new Map<string, Inference>();

  const tell = (inference: Inference, position: number): Line => {
    const claim = claimOf(inference);
    const grounds = inference.from.map((index) => inferences[index].candidate);
    const isAside = !inference.from.includes(position - 1);
    const because = (reason: string): Line => ({ text: proofs.because(claim, reason, isAside) });
    switch (inference.by) {
      case "assumption":
        return { text: proofs.suppose(claim) };
      case "cell-taken":
        return because(proofs.cellTaken(symbolOf(digitOf(grounds[0]))));
      case "peer":
        return because(proofs.seenIn(placesOf(grounds)));
      case "last-candidate":
        return because(proofs.lastCandidate(symbolsOf(grounds.map(digitOf))));
      case "last-place":
        return because(
          proofs.lastPlace({ house: inference.house, digit: claim.digit, cells: inReadingOrder(grounds.map(cellOf)) }),
        );
      case "step": {
        const { step } = inference;
        const key = JSON.stringify(step.evidence);
        const earlier = told.get(key);
        if (earlier) return because(proofs.sameStep(claimOf(earlier)));
        told.set(key, inference);
        // This line says what an inner proof's summary would.
        const lines = tellInner(say, step).slice(step.evidence.kind === "forcing" ? 1 : 0);
        return {
          text: proofs.innerStep(claim, names.techniques[step.technique], grouped(grounds)),
          step,
          lines,
        };
      }
    }
  };
  const [assumption, ...lines] = inferences.map((inference, index) => ({
    ...tell(inference, index),
    branch,
    inference: index,
  }));
  return { ...assumption, lines };
}
