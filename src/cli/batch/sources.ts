/** The arguments of a command, as sources of bytes. */

import { closeSync, createReadStream, fstatSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { isTerminal } from "../terminal.ts";

const CHUNK_BYTES = 1 << 18;

export interface Source {
  /** Absent for standard input and for text typed in place. */
  readonly file?: string;
  /** In bytes, where it is known beforehand. */
  readonly length?: number;
  /** A person is typing it. */
  readonly isTyped?: boolean;
  chunks(): Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

export function sourcesOf(inputs: readonly string[]): Source[] {
  if (inputs.length === 0) return [standardInput()];
  // A spaced grid that was typed without quotes arrives as many arguments.
  const isOneGrid =
    inputs.length > 1 && inputs.every((input) => /^[\d.]{1,9}$/.test(input) && !statsOf(input)?.isFile());
  return isOneGrid ? [typedInPlace(inputs.join(" "))] : inputs.map(sourceOf);
}

function sourceOf(input: string): Source {
  if (input === "-") return standardInput();
  const stats = statsOf(input);
  if (stats === undefined && looksLikeContent(input)) return typedInPlace(input);
  if (stats !== undefined && !stats.isFile()) return { file: input, chunks: () => createReadStream(input) };
  return { file: input, length: stats?.size ?? 0, chunks: () => fileChunks(input) };
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Whatever the cause, opening the file will report it.
    return undefined;
  }
}

/** Tells a puzzle or link from the name of a file that is missing. */
function looksLikeContent(text: string): boolean {
  if (/^\w+:\/\/|\n|^\s*[{[]|=\s*[{[]|\?\w+=/.test(text)) return true;
  if (/\w\.[a-z]\w{1,9}$/.test(text)) return false;
  const nameLike = text.replace(/[^\p{Ll}\p{Lo}/\\]|x/gu, "").length;
  return text.length >= 16 && (nameLike < text.length / 4 || /^[^/\\]*[:~=]/.test(text));
}

function typedInPlace(text: string): Source {
  const bytes = Buffer.from(text);
  return { length: bytes.length, chunks: () => [bytes] };
}

function standardInput(): Source {
  const stats = fstatSync(0);
  if (stats.isFile()) return { length: stats.size, chunks: () => descriptorChunks(0) };
  return { isTyped: isTerminal(0), chunks: () => process.stdin };
}

function* fileChunks(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, "r");
  try {
    yield* descriptorChunks(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function* descriptorChunks(descriptor: number): Generator<Uint8Array> {
  for (;;) {
    // Runs keep a view of their chunk, so a buffer is never used twice.
    const chunk = Buffer.allocUnsafeSlow(CHUNK_BYTES);
    const length = readSync(descriptor, chunk);
    if (length === 0) return;
    yield chunk.subarray(0, length);
  }
}
