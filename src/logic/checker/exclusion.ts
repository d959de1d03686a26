import { type DigitSet, digitSet, digitsOf, hasDigit } from "../../board/digits.ts";
import type { Cell } from "../../board/names.ts";
import { demand } from "./flaw.ts";
import { type Fields, readCell, readDigits, readRecords } from "./read.ts";
import type { Candidate, RulesOut, State } from "./state.ts";

const MOST_ALIGNED = 3;

/** A candidate is false if every filling of the aligned cells with it repeats a digit or empties an excluder. */
export function alignedExclusion(state: State, evidence: Fields): RulesOut {
  const aligned = readCellsWithDigits(state, evidence.cells, "cells");
  const excluders = readCellsWithDigits(state, evidence.excluders, "excluders");
  const all = [...aligned, ...excluders];
  demand(
    aligned.length <= MOST_ALIGNED && new Set(all.map(({ cell }) => cell)).size === all.length,
    "malformed",
    "cells",
  );
  for (const { cell } of excluders) {
    const seesAll = aligned.every((other) => state.allSeeEachOther([cell, other.cell]));
    demand(seesAll, "not-a-pattern", state.geometry.cellNames[cell]);
  }

  const canFill = (filled: readonly Candidate[], used: DigitSet): boolean => {
    if (excluders.some(({ digits }) => (digits & ~used) === 0)) return false;
    const next = aligned.find(({ cell }) => filled.every((other) => other.cell !== cell));
    if (next === undefined) return true;
    return digitsOf(next.digits).some((digit) => {
      const option = { cell: next.cell, digit };
      return (
        !filled.some((other) => state.clash(option, other)) && canFill([...filled, option], used | digitSet(digit))
      );
    });
  };
  return (candidate) => {
    const own = aligned.find(({ cell }) => cell === candidate.cell);
    return (
      own !== undefined && !(hasDigit(own.digits, candidate.digit) && canFill([candidate], digitSet(candidate.digit)))
    );
  };
}

function readCellsWithDigits(state: State, value: unknown, field: string): { cell: Cell; digits: DigitSet }[] {
  return readRecords(value, field).map((fields) => {
    const cell = readCell(state, fields.cell, field);
    const digits = readDigits(state, fields.digits, field);
    state.demandOnly([cell], digits);
    return { cell, digits };
  });
}
