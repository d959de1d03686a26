/** Tells digits in another colour, such as a player's entries in an app or in ballpoint, from the givens. */

import { cellCorners, type Mesh, placeIn } from "./grid/mesh.ts";
import type { Quad } from "./grid/plane.ts";
import { brightness, type Colour, offsetOf, type Pixels } from "./image/pixels.ts";
import { mean, range } from "./statistics.ts";

/** A colour without its brightness: how much redder and how much bluer it is than green. */
type Hue = readonly [red: number, blue: number];

interface Ink {
  readonly hue: Hue;
  /** The hue less the ground's, in which coloured light cancels out. */
  readonly againstGround: Hue;
}

/** In levels of a channel. */
const OTHER_HUE = 50;
/** Entries may outnumber givens but are the more colourful, so the givens' ink is sought among the plainest. */
const RANK_OF_GIVEN = 8;
const SAMPLES = 20;

export function cellsOfOddColour(pixels: Pixels, mesh: Mesh, cells: readonly number[]): Set<number> {
  const inks = cells.map((cell) => inkIn(pixels, cellCorners(mesh, cell)));
  const usual = inks.toSorted((a, b) => Math.hypot(...a.hue) - Math.hypot(...b.hue)).at(RANK_OF_GIVEN);
  const differ = (a: Hue, b: Hue) => Math.hypot(a[0] - b[0], a[1] - b[1]) > OTHER_HUE;
  // A highlight under a digit changes only one of the two measures.
  const isOdd = ({ hue, againstGround }: Ink) =>
    usual !== undefined && differ(hue, usual.hue) && differ(againstGround, usual.againstGround);
  return new Set(cells.filter((_, index) => isOdd(inks[index])));
}

function inkIn(pixels: Pixels, corners: Quad): Ink {
  const { data } = pixels;
  const shareOf = (index: number) => 0.2 + (0.6 * (index + 0.5)) / SAMPLES;
  const samples = range(SAMPLES * SAMPLES).map((index) => {
    const { x, y } = placeIn(corners, shareOf(index % SAMPLES), shareOf(Math.floor(index / SAMPLES)));
    const at = offsetOf(pixels, x, y);
    const colour: Colour = [data[at], data[at + 1], data[at + 2]];
    return { colour, light: brightness(...colour) };
  });
  samples.sort((a, b) => a.light - b.light);
  const [darkest, middle, lightest] = [0, samples.length / 2, samples.length - 1].map((index) => samples[index].light);
  if (lightest - middle > middle - darkest) samples.reverse();
  const [hue, ground] = [samples.slice(0, SAMPLES), samples.slice(samples.length / 2)].map(
    (part): Hue => [
      mean(part.map(({ colour }) => colour[0] - colour[1])),
      mean(part.map(({ colour }) => colour[2] - colour[1])),
    ],
  );
  return { hue, againstGround: [hue[0] - ground[0], hue[1] - ground[1]] };
}
