/** Arithmetic on all the digits of a set at once. A result may have bits above the grid's digits, but loses none. */

import type { DigitSet } from "../../board/digits.ts";

/** Each digit plus `amount`. */
export function shifted(digits: DigitSet, amount: number): DigitSet {
  if (amount >= 0) return amount < 32 ? digits << amount : 0;
  return amount > -32 ? (digits >>> -amount) | 0 : 0;
}

/** `total` less each digit. Reversing the word takes each digit from 33. */
export function takenFrom(total: number, digits: DigitSet): DigitSet {
  let bits = ((digits >>> 1) & 0x55555555) | ((digits & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  return shifted((bits << 24) | ((bits & 0xff00) << 8) | ((bits >>> 8) & 0xff00) | (bits >>> 24), total - 33);
}
