/** What can be told of an image file without decoding it: its format, its size, and whether it is whole. */

import { scanError } from "../errors.ts";

export type ImageFormat = "JPEG" | "PNG" | "WebP";

interface Size {
  readonly width: number;
  readonly height: number;
}

const MOST_MEGAPIXELS = 120;

/** Tried on a file's first bytes, written in hexadecimal. */
const SIGNATURES: readonly (readonly [format: string, pattern: RegExp])[] = [
  ["JPEG", /^ffd8ff/],
  ["PNG", /^89504e47/],
  ["WebP", /^52494646.{8}57454250/], // "RIFF", a length, "WEBP"
  ["AVIF", /^.{8}66747970617669/], // a length, "ftyp", "avi"
  ["HEIC", /^.{8}66747970(6865(69|76)|6d(69|73)6631)/], // a length, "ftyp", then "hei", "hev", "mif1" or "msf1"
  ["GIF", /^474946383[79]61/],
  ["TIFF", /^(49492a00|4d4d002a)/],
  ["BMP", /^424d.{8}00000000/],
];

/** The name of the image format that a file's first 12 bytes show, whether or not it can be read. */
export function imageFormatOf(bytes: Uint8Array): string | undefined {
  const start = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return SIGNATURES.find(([, pattern]) => pattern.test(start))?.[0];
}

export function checkSize({ width, height }: Size): void {
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw scanError("image-too-large", { width, height, megapixels: MOST_MEGAPIXELS });
  }
}

/** The format of a file that is fit to be decoded. Any other file is refused with the reason. */
export function checkImage(bytes: Uint8Array): ImageFormat {
  const format = imageFormatOf(bytes);
  if (format === undefined) throw scanError("not-an-image", {});
  if (format === "HEIC") throw scanError("image-heic", {});
  if (format !== "JPEG" && format !== "PNG" && format !== "WebP") throw scanError("image-format", { format });
  const walk = { JPEG: jpegSizes, PNG: pngSizes, WebP: webpSizes }[format];
  let hasPixels = false;
  try {
    for (const size of walk(new DataView(bytes.buffer, bytes.byteOffset, bytes.length))) {
      checkSize(size);
      hasPixels = size.width * size.height > 0;
    }
  } catch (error) {
    throw error instanceof RangeError ? scanError("image-cut-off", { format }) : error;
  }
  if (!hasPixels) throw scanError("image-damaged", { format });
  return format;
}

// Each walk yields the sizes that a file declares and goes on to its end mark. If the file stops before that, the
// DataView throws a RangeError.

function* jpegSizes(file: DataView): Generator<Size> {
  const END_OF_IMAGE = 0xd9;
  for (let at = 2; ; ) {
    while (file.getUint8(at) !== 0xff) at++;
    const marker = file.getUint8(++at);
    if (marker === END_OF_IMAGE) return;
    // Escaped bytes, padding and restart marks have no length.
    if (marker <= 0x01 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd8)) continue;
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) yield { height: file.getUint16(at + 4), width: file.getUint16(at + 6) };
    at += 1 + file.getUint16(at + 1);
  }
}

function tagAt(file: DataView, at: number): string {
  return String.fromCharCode(file.getUint8(at), file.getUint8(at + 1), file.getUint8(at + 2), file.getUint8(at + 3));
}

function* pngSizes(file: DataView): Generator<Size> {
  if (tagAt(file, 12) !== "IHDR") return;
  yield { width: file.getUint32(16), height: file.getUint32(20) };
  for (let at = 8; tagAt(file, at + 4) !== "IEND"; ) at += 12 + file.getUint32(at);
}

function* webpSizes(file: DataView): Generator<Size> {
  const bits = (at: number, skipped: number, count: number) =>
    (file.getUint32(at, true) >>> skipped) & ((1 << count) - 1);
  const kind = tagAt(file, 12);
  if (kind === "VP8 ") yield { width: bits(26, 0, 14), height: bits(26, 16, 14) };
  if (kind === "VP8L") yield { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  if (kind === "VP8X") yield { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  const lastByte = file.getUint32(4, true) + 7;
  file.getUint8(lastByte);
}
