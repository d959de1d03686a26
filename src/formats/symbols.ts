import { type Digit, symbolOf } from "../board/digits.ts";
import type { SymbolSet } from "./layout.ts";

const ALPHABETS = { hex: "0123456789ABCDEFGHIJKLMNO", letters: "ABCDEFGHIJKLMNOPQRSTUVWXY" };

export function spell(digit: Digit, symbols: SymbolSet | undefined): string {
  if (digit === 0 || symbols === undefined) return symbolOf(digit);
  return symbols === "numbers" ? String(digit) : ALPHABETS[symbols][digit - 1];
}
