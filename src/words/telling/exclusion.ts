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

  const emptiedBy = (filling: Filling) =>
    excluders.find(({ digits }) => digits.every((digit) => filling.some((one) => one.digit === digit)));
  const extensionsOf = (filling: Filling): Filling[] => {
    const next = cells.find(({ cell }) => filling.every((one) => one.cell !== cell));
    return next ? next.digits.map((digit) => [...filling, { cell: next.cell, digit }]) : [];
  };
  const repeatIn = (filling: Filling): Filling => filling.filter(({ digit }) => digit === filling.at(-1)?.digit);
  /** The evidence does not say which cells see each other, but a repeat must be at fault where nothing else is. */
  const hasNoOtherFault = (filling: Filling): boolean =>
    !emptiedBy(filling) &&
    (filling.length === cells.length ||
      extensionsOf(filling).some((longer) => repeatIn(longer).length === 1 && hasNoOtherFault(longer)));

  const failures = (filling: Filling): string[] => {
    const shown = filling.slice(1).map(({ cell, digit }) => ({ cells: [cell], digits: [symbolOf(digit)] }));
    const emptied = emptiedBy(filling);
    if (emptied) return [proofs.emptiesCell(shown, emptied.cell)];
    const repeat = repeatIn(filling);
    if (repeat.length === 1 || !hasNoOtherFault(filling)) return extensionsOf(filling).flatMap(failures);
    return [proofs.repeatsDigit(shown, { cells: repeat.map(({ cell }) => cell), digit: symbolOf(repeat[0].digit) })];
  };
  const opening = proofs.aligned({ cells: marked(cells), excluders: marked(excluders) });
  return [
    { text: paragraph(say, [opening, ...conclusionOf(say, step)]) },
    ...step.eliminate.map((name) => ({
      text: proofs.suppose({ ...placesOf([name]), holds: true }),
      lines: extensionsOf([splitCandidate(name)])
        .flatMap(failures)
        .map((text) => ({ text })),
    })),
  ];
}
