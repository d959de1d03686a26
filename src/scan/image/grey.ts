import { backdropOf, brightness, type Pixels } from "./pixels.ts";

/** A picture's brightness, perhaps reduced. */
export interface Grey {
  readonly data: Uint8Array;
  readonly width: number;
  readonly height: number;
  /** How many pixels of the original lie along one of these. */
  readonly scale: number;
}

/** One picture at falling sizes, each half as wide as the last. */
export type Pyramid = readonly Grey[];

const MOST_PIXELS = 4.2e6;
const FEWEST_PIXELS = 4e4;

export function pyramidOf(pixels: Pixels): Pyramid {
  let level = greyOf(pixels, Math.ceil(Math.sqrt((pixels.width * pixels.height) / MOST_PIXELS)));
  const levels = [level];
  while (level.data.length >= 4 * FEWEST_PIXELS) {
    level = halved(level);
    levels.push(level);
  }
  return levels;
}

/** The smallest level on which a length of the original still spans that many pixels. */
export function levelFor(pyramid: Pyramid, length: number, pixels: number): Grey {
  return pyramid.findLast((level) => length / level.scale >= pixels) ?? pyramid[0];
}

/** The brightness at a place of the original, whose first pixel has its middle at (0.5, 0.5). Edges go on for ever. */
export function greyAt({ data, width, height, scale }: Grey, x: number, y: number): number {
  const column = Math.max(0, Math.min(x / scale - 0.5, width - 1.001));
  const row = Math.max(0, Math.min(y / scale - 0.5, height - 1.001));
  const left = column | 0;
  const top = row | 0;
  const at = top * width + left;
  const upper = data[at] + (data[at + 1] - data[at]) * (column - left);
  const lower = data[at + width] + (data[at + width + 1] - data[at + width]) * (column - left);
  return upper + (lower - upper) * (row - top);
}

function greyOf(pixels: Pixels, scale: number): Grey {
  const width = Math.floor(pixels.width / scale);
  const height = Math.floor(pixels.height / scale);
  const backdrop = backdropOf(pixels);
  const source = new DataView(pixels.data.buffer, pixels.data.byteOffset, pixels.data.length);
  const data = new Uint8Array(width * height);
  const sums = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    for (let row = y * scale; row < (y + 1) * scale; row++)
      addRow(sums, source, 4 * row * pixels.width, scale, backdrop);
    writeMeans(data.subarray(y * width), sums, scale * scale);
  }
  return { data, width, height, scale };
}

// These two are functions of their own so that they are optimised after a few rows of the first picture.

function addRow(sums: Int32Array, source: DataView, start: number, scale: number, backdrop: number): void {
  for (let x = 0, at = start; x < sums.length; x++) {
    let sum = sums[x];
    for (let part = 0; part < scale; part++, at += 4) {
      const pixel = source.getInt32(at, true);
      const opacity = pixel >>> 24;
      const light = brightness(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255);
      sum += opacity === 255 ? light : (light * opacity + backdrop * (256 - opacity)) >> 8;
    }
    sums[x] = sum;
  }
}

function writeMeans(target: Uint8Array, sums: Int32Array, count: number): void {
  const share = 1 / count;
  for (let x = 0; x < sums.length; x++) target[x] = sums[x] * share + 0.5;
}

function halved(grey: Grey): Grey {
  const width = grey.width >> 1;
  const height = grey.height >> 1;
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, upper = 2 * y * grey.width, lower = upper + grey.width; x < width; x++, upper += 2, lower += 2) {
      data[y * width + x] =
        (grey.data[upper] + grey.data[upper + 1] + grey.data[lower] + grey.data[lower + 1] + 2) >> 2;
    }
  }
  return { data, width, height, scale: 2 * grey.scale };
}
