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
  const TABLE = 70;
  const lightAt = (x: number, y: number) => {
    const zoom = 1.45 / (1 + leanX * x + leanY * y);
    const u = zoom * (x * Math.cos(angle) - y * Math.sin(angle));
    const v = zoom * (x * Math.sin(angle) + y * Math.cos(angle)) + bend * Math.sin(5 * u + 1);
    if (Math.max(Math.abs(u), Math.abs(v)) >= 0.5) return TABLE;
    const green =
      page.data[4 * (Math.floor((v + 0.5) * page.height) * page.width + Math.floor((u + 0.5) * page.width)) + 1];
    return (40 + 0.7 * green) * (0.78 + 0.2 * Math.tanh(40 * (x + y / 2 - shadowEdge)));
  };
  for (let pixel = 0; pixel < side * side; pixel++) {
    let light = within(5);
    for (let sample = 0; sample < 9; sample++) {
      const x = (pixel % side) + 0.7 * (sample % 3);
      const y = Math.floor(pixel / side) + 0.7 * Math.floor(sample / 3);
      light += lightAt(x / side - 0.5, y / side - 0.5) / 9;
    }
    data.fill(light, 4 * pixel, 4 * pixel + 3);
  }
  return { data, width: side, height: side };
}
