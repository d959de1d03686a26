/** The hot path: finding stretches of bare classic lines without decoding them. */

export const CLASSIC_CELLS = 81;
export const LF = 10;
export const CR = 13;

const TOP_BITS = 0x80808080 | 0;

/**
 * Whether 81 bytes are all `.` or `0`-`9`, with at least one blank. A full grid is left to the general path, since
 * it may be the answer to the line before.
 *
 * Four bytes are tested at once. Adding 0x80 - c to an ASCII byte sets its top bit just where it is at least c:
 *
 *     byte      .  /  0  1-9  :
 *     + 0x52    1  1  1   1   1     at least "."
 *     + 0x4f    0  0  0   1   1     at least "1"
 *     + 0x46    0  0  0   0   1     at least ":"
 */
function isBarePuzzle(view: DataView, start: number): boolean {
  // The 81st byte stands in for a whole word.
  const last = view.getUint8(start + CLASSIC_CELLS - 1) | 0x31313100;
  let cells = cellBits(last);
  let filled = (last + 0x4f4f4f4f) | 0;
  for (let at = start; at < start + CLASSIC_CELLS - 1; at += 8) {
    const low = view.getInt32(at, true);
    const high = view.getInt32(at + 4, true);
    cells &= cellBits(low) & cellBits(high);
    filled &= (low + 0x4f4f4f4f) & (high + 0x4f4f4f4f);
  }
  return (cells & TOP_BITS) === TOP_BITS && (filled & TOP_BITS) !== TOP_BITS;
}

function cellBits(word: number): number {
  const isNoSlash = ((word ^ 0x2f2f2f2f) + 0x7f7f7f7f) | 0;
  return (word + 0x52525252) & isNoSlash & ~((word + 0x46464646) | word);
}

/** The length, with its ending, that the line at `start` has if it is a bare puzzle; 0 if it cannot be one. */
export function strideAt(bytes: Uint8Array, start: number): number {
  const end = start + CLASSIC_CELLS;
  if (end < bytes.length && bytes[end] === LF) return CLASSIC_CELLS + 1;
  return end + 1 < bytes.length && bytes[end] === CR && bytes[end + 1] === LF ? CLASSIC_CELLS + 2 : 0;
}

/** How many bare puzzles of one stride follow one another from `start`. */
export function countBarePuzzles(bytes: Uint8Array, start: number, stride: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let count = 0;
  for (let at = start; strideAt(bytes, at) === stride && isBarePuzzle(view, at); at += stride) count++;
  return count;
}
