/** Offers each line of plain text to the families of layouts in turn. */

import type { NinefoldError } from "../board/error.ts";
import { Brackets, firstOpener } from "./arrays/brackets.ts";
import { plainTwin } from "./characters.ts";
import { formatError } from "./errors.ts";
import { readCode } from "./exchange/codes.ts";
import { holdsNoPuzzle, linksIn, readLink, withoutLinks } from "./exchange/links.ts";
import type { Finding } from "./finding.ts";
import { roundedError } from "./flat.ts";
import { checkListRow, type ListHeader, listHeaderOf } from "./list.ts";
import { readLine } from "./one-line.ts";
import { Block } from "./rows/block.ts";
import { rowOf, sheetRowOf } from "./rows/row.ts";
import { Scraps } from "./scraps.ts";
import type { Sequence } from "./sequence.ts";
import { CLASSIC_SIZE, type Sizes } from "./sizes.ts";

/** No comment: a row of pencil marks that starts with a pointer, `#14 5 ...`, and a sheet's row with `#N/A,...`. */
const COMMENT = /^\s*(?:\/\/|#(?![1-9]+(?:[\s|]+[-*#@1-9]+){8}[\s|]*$|(?:N\/A|[A-Z/0]{3,6}[!?])[,;\t]))/;

/** A number on its own. With more space around it, or tabs, it is one digit in a row of blanks. */
const COUNT = /^(?!.{9}$|.{17,18}$|0\d{3})\t? *\d{1,6} *\t?$/;

/** What the command writes in the place of a puzzle that it could not answer. */
const FAILURE = /^(?:none|multiple|unknown|unreadable)$/;

export class TextReader {
  readonly sizes: Sizes;
  readonly brackets: Brackets;
  /** The number of puzzles and errors so far. */
  found = 0;
  readonly #sequence: Sequence;
  readonly #block: Block;
  readonly #scraps = new Scraps();
  #hasText = false;
  /** The last number that stood alone on its line. */
  #number: { readonly value: number; readonly line: number } | undefined;
  #header: ListHeader | undefined;
  /** A link with no puzzle in it is a fault among other links or alone, and a mere source beside a grid. */
  #idleLink: NinefoldError | undefined;
  #isAfterLink = false;

  constructor(sequence: Sequence) {
    this.sizes = sequence;
    this.#sequence = sequence;
    this.#block = new Block(sequence, (finding) => this.#pass(finding));
    this.brackets = new Brackets(sequence, (finding) => this.emit(finding));
  }

  /** Whether a bare classic line would be read on its own. */
  get isIdle(): boolean {
    const isOpen = this.#block.isOpen || this.brackets.start !== undefined || !this.#scraps.isEmpty;
    return !isOpen && !this.#idleLink && !this.#isAfterLink;
  }

  readRun(bytes: Uint8Array, stride: number, line: number): void {
    this.#hasText = true;
    this.found++;
    this.#sequence.addRun(bytes, stride, line);
    this.#scraps.begin();
  }

  read(raw: string, line: number): void {
    const text = plainTwin(raw);
    if (COUNT.test(text)) this.#readNumber(Number(text), line);
    this.#hasText ||= text.trim() !== "";
    if (text === "[State]") this.#expectState();
    if (this.brackets.start === undefined && (text === "" || COMMENT.test(text))) {
      this.#block.addGap("empty");
      this.#scraps.add("", line);
    } else if (!this.#readsBrackets(raw, text, line) && !this.#readsPuzzles(text, line)) {
      this.#readRow(text, line);
    }
  }

  /** Takes a row of an HTML table. */
  readCells(cells: readonly string[], line: number): void {
    const row = sheetRowOf(cells, "");
    if (row !== "prose") this.#block.add(row, line);
    else if (cells.some(Boolean)) this.#block.end();
  }

  endBlock(): void {
    this.#block.end();
  }

  emit(finding: Finding): void {
    this.#block.end();
    this.#pass(finding);
  }

  settle(): void {
    this.#block.settle();
    this.#sequence.settle();
  }

  /** `isEmpty`: the input held nothing but white space. */
  end(isEmpty: boolean): void {
    this.brackets.end();
    this.#block.end();
    if (this.found > 0) this.#sequence.end();
    else this.#pass(this.#idleLink ?? formatError(isEmpty ? "empty-input" : "no-puzzle", {}));
  }

  #pass(finding: Finding): void {
    this.found++;
    this.#idleLink = undefined;
    this.#isAfterLink = false;
    this.#scraps.drop();
    this.#sequence.add(finding);
  }

  /** A number on the first line counts the puzzles, unless the numbers go on: then each is a heading. */
  #readNumber(value: number, line: number): void {
    if (!this.#hasText) this.#sequence.expect({ expected: value, line });
    if (this.#number?.value === value - 1 && this.#number.line < line - 1) {
      if (value === 2) this.#sequence.expect(undefined);
      this.#scraps.drop();
    }
    this.#number = { value, line };
  }

  /** SadMan saves the grid in play under the givens. */
  #expectState(): void {
    this.#block.end();
    this.#sequence.expectEntries();
  }

  /** Whether the line belongs to an array or an object. A puzzle that stands before the bracket comes first. */
  #readsBrackets(raw: string, text: string, line: number): boolean {
    if (this.brackets.start === undefined) {
      const at = firstOpener(text);
      if (at < 0 || (at > 0 && readLine(text.slice(0, at), line, this.sizes).length > 0)) return false;
    }
    const before = this.found;
    // The names in JSON keep their characters; data typed with an input method needs its plain twin.
    this.brackets.read(/"\s*:/.test(raw) ? raw : text, line, true);
    if (this.found === before && this.brackets.start === undefined) return false;
    this.#block.end();
    return true;
  }

  /** Whether the line holds whole puzzles, or links. A link counts only where there is no puzzle beside it. */
  #readsPuzzles(text: string, line: number): boolean {
    // Under a grid, this word only says that it is one solution of several.
    if (text === "multiple" && this.#block.isOpen) return false;
    const links = linksIn(text);
    let findings = findOnLine(links.length > 0 ? withoutLinks(text) : text, line, this.sizes);
    if (findings.length === 0 && links.length > 0) {
      this.#readLinks(links, line, text.trim() === links[0]);
      return true;
    }
    if (this.#header) findings = checkListRow(this.#header, text, line, findings);
    if (findings.length === 0) return false;
    this.#block.end();
    const size = this.sizes.stated ?? this.sizes.last ?? CLASSIC_SIZE;
    for (const finding of [...this.#scraps.errors(size), ...findings]) this.#pass(finding);
    this.#scraps.begin();
    return true;
  }

  #readLinks(links: readonly string[], line: number, isAlone: boolean): void {
    this.#block.end();
    // Markdown often gives one address twice, as the text and as the target.
    for (const link of new Set(links)) {
      const finding = readLink(link, line, this.sizes);
      if (holdsNoPuzzle(finding) && !(isAlone && this.#isAfterLink)) {
        if (isAlone || /sudoku|puzzle/i.test(link)) this.#idleLink = finding;
        continue;
      }
      if (this.#idleLink?.place.line === line - 1 && isAlone) this.#pass(this.#idleLink);
      this.#pass(finding);
      this.#isAfterLink = isAlone;
    }
  }

  #readRow(text: string, line: number): void {
    this.#scraps.add(text, line);
    const row = rowOf(text);
    if (row === "prose") {
      this.#block.end();
      this.#header = listHeaderOf(text) ?? this.#header;
    } else if (typeof row === "string") {
      this.#block.addGap(row);
    } else {
      this.#block.add(row, line);
      if (row.pieces.some(Boolean)) this.#header = undefined;
    }
  }
}

function findOnLine(text: string, line: number, sizes: Sizes): Finding[] {
  if (FAILURE.test(text)) return [formatError("earlier-failure", { found: text }, { line })];
  const code = readCode(text, line);
  if (code) return [code];
  const findings = readLine(text, line, sizes);
  const rounded = findings.length === 0 ? roundedError(text, line) : undefined;
  // In a sentence, such a number is just a number.
  return rounded && !/[a-z]{3} [a-z]/i.test(text) ? [rounded] : findings;
}
