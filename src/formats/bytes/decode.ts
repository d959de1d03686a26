/** Every input is brought to bytes in which ASCII stands for itself, and each line is then decoded on its own. */

import { binaryError, headLength } from "./binary.ts";

const NOTHING = /* @__PURE__ */ new Uint8Array(0);

export function concatenated(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** Turns strings and UTF-16 into UTF-8, and lets other text through. It throws on a known binary file. */
export class Transcoder {
  readonly #encoder = new TextEncoder();
  /** The first bytes, until there are enough to tell what the file is. */
  #head: Uint8Array | undefined = NOTHING;
  #utf16: TextDecoder | undefined;
  /** Half of a surrogate pair that ended a chunk. */
  #half = "";

  push(chunk: Uint8Array | string): Uint8Array {
    const bytes = typeof chunk === "string" ? this.#encode(chunk) : chunk;
    if (this.#head === undefined) return this.#convert(bytes);
    const head = this.#head.length === 0 ? bytes : concatenated([this.#head, bytes]);
    if (head.length >= headLength(head)) return this.#begin(head);
    this.#head = Uint8Array.from(head);
    return NOTHING;
  }

  end(): Uint8Array {
    return this.#head === undefined ? NOTHING : this.#begin(this.#head);
  }

  #begin(head: Uint8Array): Uint8Array {
    this.#head = undefined;
    const error = binaryError(head);
    if (error) throw error;
    if (head[0] === 0xff && head[1] === 0xfe) this.#utf16 = new TextDecoder("utf-16le");
    if (head[0] === 0xfe && head[1] === 0xff) this.#utf16 = new TextDecoder("utf-16be");
    return this.#convert(head);
  }

  #convert(bytes: Uint8Array): Uint8Array {
    return this.#utf16 ? this.#encoder.encode(this.#utf16.decode(bytes, { stream: true })) : bytes;
  }

  #encode(chunk: string): Uint8Array {
    const text = this.#half + chunk;
    this.#half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    return this.#encoder.encode(this.#half ? text.slice(0, -1) : text);
  }
}

const decoders = new Map<string, TextDecoder>();

function decodeAs(encoding: string, bytes: Uint8Array): string {
  let decoder = decoders.get(encoding);
  if (decoder === undefined) {
    decoder = new TextDecoder(encoding);
    decoders.set(encoding, decoder);
  }
  return decoder.decode(bytes);
}

/** GBK's full-width digits and box-drawing characters, which are next to impossible in Western text. */
function hasGbkGrid(bytes: Uint8Array): boolean {
  return bytes.some((byte, at) => (byte === 0xa3 || byte === 0xa9) && bytes[at + 1] >= 0xa4 && bytes[at + 1] <= 0xef);
}

/** A line that is not UTF-8 is read in an older encoding, so that its no-break spaces and middle dots survive. */
export function decodeLine(bytes: Uint8Array): string {
  const text = decodeAs("utf-8", bytes);
  if (!text.includes("\ufffd")) return text;
  const isGbk = hasGbkGrid(bytes) || bytes.some((byte, at) => byte === 0xa1 && bytes[at + 1] === 0xa1);
  try {
    return decodeAs(isGbk ? "gbk" : "windows-1252", bytes);
  } catch {
    // A build of Node without ICU knows neither.
    return text;
  }
}
