/** What holding a camera does to a picture. */

import type { Random } from "../../src/board/random.ts";
import type { Pixels } from "../../src/entries/scan.ts";

/** The picture after a quarter turn clockwise, that many times. */
export function turned(pixels: Pixels, turns: number): Pixels {
  if (turns === 0) return pixels;
  const { width, height } = pixels;
  const source = new Uint32Array(pixels.data.slice().buffer);
  const target = new Uint32Array(source.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) target[x * height + height - 1 - y] = source[y * width + x];
  }
  return turned({ data: new Uint8Array(target.buffer), width: height, height: width }, turns - 1);
}

/** A bent page on a dark table, seen aslant and at any angle, partly in shadow, soft and grainy. */
export function photographed(page: Pixels, side: number, random: Random): Pixels {
  const within = (most: number) => (2 * random.fraction() - 1) * most;
  const angle = within(Math.PI);
  const [leanX, leanY, bend, shadowEdge] = [within(0.3), within(0.3), within(0.025), within(0.3)];
  const data = new Uint8ClampedArray(4 * side * side).fill(255);
  const TABLE = 45;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const { data: source, width, height } = page;
  const greyAt = (x: number, y: number) => {
    const zoom = 1.45 / (1 + leanX * x + leanY * y);
    const u = zoom * (x * cos - y * sin);
    const v = zoom * (x * sin + y * cos) + bend * Math.sin(5 * u + 1);
    if (Math.max(Math.abs(u), Math.abs(v)) >= 0.5) return TABLE;
    return source[4 * (Math.floor((v + 0.5) * height) * width + Math.floor((u + 0.5) * width)) + 1];
  };
  // Each pixel is the mean of four samples at its corners, which it shares with its neighbours.
  const samples = new Uint8Array((side + 1) * (side + 1));
  for (let at = 0; at < samples.length; at++) {
    samples[at] = greyAt((at % (side + 1)) / side - 0.5, Math.floor(at / (side + 1)) / side - 0.5);
  }
  for (let y = 0; y < side; y++) {
    for (let x = 0, at = y * (side + 1); x < side; x++, at++) {
      const grey = (samples[at] + samples[at + 1] + samples[at + side + 1] + samples[at + side + 2]) / 4;
      const light = 0.78 + 0.2 * Math.tanh(40 * ((x + y / 2) / side - 0.75 - shadowEdge));
      const to = 4 * (y * side + x);
      data[to] = data[to + 1] = data[to + 2] = (40 + 0.7 * grey) * light + within(5);
    }
  }
  return { data, width: side, height: side };
}
