import type { JSX } from "preact";
import { symbolsOf } from "../model/edits.ts";
import { phrases } from "../state/settings.ts";
import { tool } from "../state/tools.ts";
import { pen, puzzle } from "../state/work.ts";

const MOST_IN_A_ROW = 10;

interface PadProps {
  readonly symbols?: readonly string[];
  /** Makes the keys a choice among themselves. */
  readonly chosen?: string;
  readonly onPress?: (symbol: string) => void;
}

/** By default the puzzle's digits, which do what their keys do. */
export function Pad({ symbols = symbolsOf(puzzle.value.size), chosen, onPress = tool().write }: PadProps): JSX.Element {
  const rows = Math.ceil(symbols.length / MOST_IN_A_ROW);
  const shape = {
    "--rows": rows,
    "--columns": Math.ceil(symbols.length / rows),
    "--square": Math.ceil(Math.sqrt(symbols.length)),
  };
  return (
    <fieldset class={`pad ${pen.value}`} aria-label={phrases.value.pad.name} style={shape}>
      {symbols.map((symbol) => (
        <button
          key={symbol}
          type="button"
          aria-pressed={chosen === undefined ? undefined : symbol === chosen}
          onClick={() => onPress?.(symbol)}
        >
          {symbol}
        </button>
      ))}
    </fieldset>
  );
}
