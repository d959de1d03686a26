/** Drawing cages: choose cells, type a sum, confirm. */

import { cageAt, sumRange, withCage, withoutCages } from "../model/shapes.ts";
import { Activity } from "./activity.ts";
import { dismiss, warn } from "./notice.ts";
import { edit, puzzle } from "./work.ts";

export interface CageDraft {
  readonly cells: readonly number[];
  /** As typed so far. */
  readonly sum: string;
  /** The cells of the cage that is being changed, if any. */
  readonly original: readonly number[];
}

const NO_CAGE: CageDraft = { cells: [], sum: "", original: [] };
const LONGEST_SUM = 3;

export const cageDraft = new Activity<CageDraft>({ isEditor: true });

export function drawCages(): void {
  cageDraft.begin(NO_CAGE);
}

/** The first cell picks up the cage that it is in. After that, a cell joins the draft or leaves it. */
export function toggleInCage(cell: number): void {
  const { cells } = cageDraft.state ?? NO_CAGE;
  const cage = cells.length === 0 ? cageAt(puzzle.value, cell) : undefined;
  if (cage) cageDraft.update({ cells: cage.cells, sum: String(cage.sum ?? ""), original: cage.cells });
  else if (!cells.includes(cell)) addToCage(cell);
  else cageDraft.update(cells.length === 1 ? NO_CAGE : { cells: cells.filter((other) => other !== cell) });
}

export function addToCage(cell: number): void {
  const { cells } = cageDraft.state ?? NO_CAGE;
  const { size } = puzzle.value;
  if (cells.includes(cell)) return;
  if (cells.length === size) warn((phrases) => phrases.cages.tooLarge(size));
  else cageDraft.update({ cells: [...cells, cell] });
}

export function typeSum(numeral: string): void {
  const { cells, sum } = cageDraft.state ?? NO_CAGE;
  const [, most] = sumRange(puzzle.value.size, cells.length);
  dismiss();
  // Another numeral could only make the sum too large, so it starts a new one.
  const startsAnew = sum.length === LONGEST_SUM || Number(`${sum}0`) > most;
  cageDraft.update({ sum: startsAnew ? numeral : sum + numeral });
}

export function shortenSum(): void {
  cageDraft.update({ sum: cageDraft.state?.sum.slice(0, -1) });
}

export function confirmCage(): void {
  const { cells, sum, original } = cageDraft.state ?? NO_CAGE;
  if (cells.length === 0) return;
  const [least, most] = sumRange(puzzle.value.size, cells.length);
  if (sum !== "" && (Number(sum) < least || Number(sum) > most)) {
    warn((phrases) => phrases.cages.outOfReach(least, most));
    return;
  }
  edit(withCage(withoutCages(puzzle.value, original), cells, sum === "" ? undefined : Number(sum)));
  cageDraft.update(NO_CAGE);
}

export function removeCage(): void {
  edit(withoutCages(puzzle.value, cageDraft.state?.original ?? []));
  cageDraft.update(NO_CAGE);
}
