/** Operations on eight sets of digits at once. */

import { ALL_DIGITS } from "./layout";

export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

export function or3(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

export function and3(a: v128, b: v128, c: v128): v128 {
  return v128.and(v128.and(a, b), c);
}

export function min3(a: v128, b: v128, c: v128): v128 {
  return i16x8.min_u(i16x8.min_u(a, b), c);
}

export function without(a: v128, b: v128): v128 {
  return v128.andnot(a, b);
}

/** All ones in the lanes whose set is empty. */
export function isEmpty(digits: v128): v128 {
  return i16x8.eq(digits, i16x8.splat(0));
}

/** All ones in the lanes whose set has every digit. */
export function isFull(digits: v128): v128 {
  return i16x8.eq(digits, i16x8.splat(i16(ALL_DIGITS)));
}

function minusOne(digits: v128): v128 {
  return i16x8.add(digits, i16x8.splat(-1));
}

export function withoutLowest(digits: v128): v128 {
  return and(digits, minusOne(digits));
}

/**
 * The set if it has one digit, and otherwise the empty set. With `low` for its lowest bit, `x ^ (x - 1)` is
 * `2 * low - 1`. Taking `x - 1` from that leaves `2 * low - x`: `x` where `x` is `low`, and otherwise below zero.
 */
export function ifSingle(digits: v128): v128 {
  const less = minusOne(digits);
  return i16x8.sub_sat_u(v128.xor(digits, less), less);
}

/** A bit for each lane that is all ones. */
export function lanesOf(condition: v128): i32 {
  return i16x8.bitmask(condition);
}
