import { clamp } from "../statistics.ts";

/** A picture as in `ImageData`: red, green, blue and opacity for each pixel, row by row. */
export interface Pixels {
  readonly data: Uint8ClampedArray | Uint8Array;
  readonly width: number;
  readonly height: number;
}

export type Colour = readonly [red: number, green: number, blue: number];

export function brightness(red: number, green: number, blue: number): number {
  return (77 * red + 150 * green + 29 * blue) >> 8;
}

/** Where in `data` the pixel lies that is nearest to a place. */
export function offsetOf({ width, height }: Pixels, x: number, y: number): number {
  return 4 * (clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1));
}

/** The grey to put behind a transparent picture: white, unless what borders on the transparent parts is light. */
export function backdropOf({ data, width, height }: Pixels): number {
  const LIGHT = 160;
  const rowStep = Math.ceil(height / 200);
  let lightness = 0;
  for (let y = 0; y < height; y += rowStep) {
    for (let at = 4 * y * width, end = at + 4 * (width - 1); at < end; at += 4) {
      const fading = data[at + 3] - data[at + 7];
      if (fading > 0) lightness += fading * (brightness(data[at], data[at + 1], data[at + 2]) - LIGHT);
    }
  }
  return lightness > 0 ? 0 : 255;
}
