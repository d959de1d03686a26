import { type ErrorData, NinefoldError } from "../board/error.ts";
import { geometryOf } from "../board/geometry.ts";
import { positionOf } from "../board/position.ts";
import { LARGEST_SIZE, type Puzzle, RULES, type Shape, SMALLEST_SIZE } from "../board/puzzle.ts";
import { formatError } from "../formats/errors.ts";
import { LAYOUTS, type Layout, type LayoutName, SYMBOL_SETS } from "../formats/layout.ts";
import { newReader } from "../formats/reader.ts";
import type { Reader, ReaderOptions, Reading, ReadOptions, Run } from "../formats/reading.ts";
import { separator, write, writePuzzle } from "../formats/write/write.ts";
import { countPlainLines } from "../search/lines.ts";
import { type Input, readInput } from "./input.ts";
import { badOption, choiceOf, wholeNumberOf } from "./options.ts";

export { isImage } from "../formats/bytes/binary.ts";
export { LAYOUTS, type Layout, type LayoutName } from "../formats/layout.ts";
export type { Reader, ReaderOptions, Reading, ReadOptions, Run } from "../formats/reading.ts";

/** A file's text or bytes, whole or in chunks. */
export type Source = string | Uint8Array | Iterable<string | Uint8Array>;

export interface FormatOptions {
  /** Told what the layout leaves out, such as entries or a name. */
  readonly onWarning?: (warning: ErrorData) => void;
}

/** A large source is read in slices, so that its puzzles need not all be in memory at once. */
const SLICE_LENGTH = 1 << 16;

/** A reader for input that arrives in chunks. The content decides the format. */
export function createReader(options?: ReaderOptions & { readonly runs?: false }): Reader;
export function createReader(options: ReaderOptions): Reader<Reading | Run>;
export function createReader({ size, rules, runs, length }: ReaderOptions = {}): Reader<Reading | Run> {
  if (size !== undefined) wholeNumberOf("size", size, SMALLEST_SIZE, LARGEST_SIZE);
  if (rules !== undefined && !Array.isArray(rules)) throw badOption("rules", rules, "[…]");
  return newReader(
    { size, rules: rules?.map((rule) => choiceOf("rules", rule, RULES)), runs, length },
    countPlainLines,
  );
}

/** Every puzzle of a source, lazily and in order, with an error in the place of each that cannot be read. */
export function parseAll(source: Source, { size, rules }: ReadOptions = {}): Generator<Reading, void> {
  const isWhole = typeof source === "string" || ArrayBuffer.isView(source);
  const chunks = isWhole ? [source] : source;
  if (typeof chunks?.[Symbol.iterator] !== "function") throw badSource(source);
  const reader = createReader({ size, rules, length: isWhole ? source.length : undefined });
  return readingsOf(chunks as Iterable<string | Uint8Array>, reader);
}

function badSource(source: unknown): Error {
  return badOption("source", source, "string, Uint8Array");
}

function* readingsOf(chunks: Iterable<string | Uint8Array>, reader: Reader): Generator<Reading, void> {
  for (const chunk of chunks) {
    if (typeof chunk !== "string" && !ArrayBuffer.isView(chunk)) throw badSource(chunk);
    for (let start = 0; start < chunk.length; start += SLICE_LENGTH) {
      yield* reader.push(chunk.slice(start, start + SLICE_LENGTH));
    }
  }
  yield* reader.end();
}

/** The one puzzle of a source. It throws if there is none, more than one, or anything unreadable. */
export function parse(source: Source, options: ReadOptions = {}): Puzzle {
  let puzzle: Puzzle | undefined;
  for (const reading of parseAll(source, options)) {
    if (reading.kind === "error") throw new NinefoldError(reading.error);
    if (reading.kind !== "puzzle") continue;
    if (puzzle !== undefined) throw formatError("several-puzzles", {}, { line: reading.line });
    puzzle = reading.puzzle;
  }
  if (puzzle === undefined) throw formatError("no-puzzle", {});
  return puzzle;
}

function layoutOf(layout: Layout | LayoutName): Layout {
  if (typeof layout !== "object" || layout === null) return { name: choiceOf("layout", layout, LAYOUTS) };
  choiceOf("layout", layout.name, LAYOUTS);
  if (layout.symbols !== undefined) choiceOf("symbols", layout.symbols, SYMBOL_SETS);
  return layout;
}

/** A puzzle as text, with no line ending after it. It throws if the layout cannot hold the puzzle's rules. */
export function format(input: Input, layout: Layout | LayoutName = "line", { onWarning }: FormatOptions = {}): string {
  return writePuzzle(readInput(input), layoutOf(layout), (warning) => onWarning?.(warning));
}

/** A solution as text. It answers a puzzle, so it need not carry the rules; `shape` only says where the boxes lie. */
export function formatSolution(solution: string, layout: Layout | LayoutName = "line", shape?: Shape): string {
  const position = positionOf(shape === undefined ? solution : { ...geometryOf(shape).shape, givens: solution });
  return write(position, layoutOf(layout)).text;
}

/** What to write between two puzzles of a batch, after the line ending of the first: an empty line or nothing. */
export function separatorOf(layout: Layout | LayoutName): string {
  return separator(layoutOf(layout));
}
