/** Aligned exclusion: for each eliminated candidate, every filling of the other cells and what is wrong with it. */

import { type Digit, symbolOf } from "../../board/digits.ts";
import { type CellName, splitCandidate } from "../../board/names.ts";
import type { AlignedExclusion, Step } from "../../logic/step.ts";
import type { Marked } from "../parts.ts";
import type { Phrases } from "../phrases.ts";
import { conclusionOf, placesOf, symbolsOf } from "./candidates.ts";
import { type Line, paragraph } from "./line.ts";

type Filling = readonly { readonly cell: CellName; readonly digit: Digit }[];

export function tellExclusion(say: Phrases, step: Step, { cells, excluders }: AlignedExclusion): Line[] {
  const { proofs } = say;
  const marked = (all: AlignedExclusion["cells"]): Marked[] =>
    all.map(({ cell, digits }) => ({ cell, digits: symbolsOf(digits) }));

  /** Goes no further than it must: a filling that empties an excluder needs no more cells. */
  const failures = (filling: Filling): string[] => {
    const shown = filling.slice(1).map(({ cell, digit }) => ({ cells: [cell], digits: [symbolOf(digit)] }));
    const emptied = excluders.find(({ digits }) => digits.every((digit) => filling.some((one) => one.digit === digit)));
    if (emptied && shown.length > 0) return [proofs.emptiesCell(shown, emptied.cell)];
    const next = cells.find(({ cell }) => filling.every((one) => one.cell !== cell));
    if (next === undefined) return [proofs.repeatsDigit(shown)];
    return next.digits.flatMap((digit) => failures([...filling, { cell: next.cell, digit }]));
  };
  const opening = proofs.aligned({ cells: marked(cells), excluders: marked(excluders) });
  return [
    { text: paragraph(say, [opening, ...conclusionOf(say, step)]) },
    ...step.eliminate.map((name) => ({
      text: proofs.suppose({ ...placesOf([name]), holds: true }),
      lines: failures([splitCandidate(name)]).map((text) => ({ text })),
    })),
  ];
}
