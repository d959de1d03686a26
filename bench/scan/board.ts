/** Draws boards as apps and newspapers do, in fonts that the model was not trained on. */

import { createRequire } from "node:module";
import { GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";
import type { Random } from "../../src/board/random.ts";

export const PRINT_FONTS = ["inter", "lato", "nunito", "poppins", "lora", "ibm-plex-mono"];
export const HAND_FONTS = ["caveat", "kalam"];

/** A CSS font from the @fontsource package of that name. */
export function font(name: string, weight: number, pixels: number): string {
  const family = `held-out-${name}-${weight}`;
  if (!GlobalFonts.has(family)) {
    const file = `@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`;
    GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), family);
  }
  return `${pixels}px "${family}"`;
}

export interface Theme {
  readonly page: string;
  readonly cell: string;
  readonly thin: string;
  readonly thick: string;
  readonly given: string;
  readonly mark: string;
  readonly tint: string;
  readonly selected: string;
  readonly onSelected: string;
}

function theme(colours: string): Theme {
  const [page, cell, thin, thick, given, mark, tint, selected, onSelected] = colours.split(" ");
  return { page, cell, thin, thick, given, mark, tint, selected, onSelected };
}

export const LIGHT_THEMES = [
  "#ffffff #ffffff #000000 #000000 #000000 #444444 #dddddd #fff176 #000000",
  "#ffffff #ffffff #bfc6d4 #344861 #344861 #6e7c8c #e2ebf3 #bbdefb #344861",
  "#eceff1 #fafafa #dddddd #888888 #212121 #757575 #e8eaf6 #3f51b5 #ffffff",
  "#e8dcc0 #fbf3df #c9b48a #6b4f2a #4a3418 #8a7350 #f0e2bd #f5b942 #4a3418",
].map(theme);

export const DARK_THEMES = [
  "#000000 #000000 #777777 #ffffff #ffffff #bbbbbb #262626 #1e4f8f #ffffff",
  "#121212 #1e1e1e #3a3a3a #8a8a8a #e0e0e0 #9e9e9e #2c2c34 #90caf9 #121212",
  "#0f172a #1e293b #334155 #94a3b8 #cbd5e1 #94a3b8 #27364d #2563eb #ffffff",
  "#17181c #2b2e38 #1b1d23 #000000 #aab0bd #8a909c #22252d #3d5a80 #ffffff",
].map(theme);

/** Full lines; no outer border; thin lines that stop short of the crossings; or rounded tiles with gaps. */
export const RULINGS = ["lines", "borderless", "dashes", "tiles"] as const;

export interface Look {
  readonly theme: Theme;
  readonly ruling: (typeof RULINGS)[number];
  readonly font: string;
  readonly weight: number;
  /** The side of a cell in pixels, and the size of the font as a share of it. */
  readonly cell: number;
  readonly type: number;
  readonly marks?: boolean;
  /** The selected cell, whose peers are tinted. */
  readonly selected?: number;
}

export const PLAIN: Look = { theme: LIGHT_THEMES[0], ruling: "lines", font: "inter", weight: 400, cell: 40, type: 0.7 };

/** Draws with the grid's top left corner at the origin. */
export function drawBoard(context: SKRSContext2D, puzzle: string, look: Look, random: Random): void {
  const { theme, cell: side } = look;
  if (look.ruling === "tiles") {
    context.fillStyle = theme.thin;
    context.fillRect(0, 0, 9 * side, 9 * side);
  }
  [...puzzle].forEach((symbol, cell) => {
    const [x, y] = [(cell % 9) * side, Math.floor(cell / 9) * side];
    const isSelected = cell === look.selected;
    const isTinted = look.selected !== undefined && sharesHouse(cell, look.selected);
    const gap = look.ruling === "tiles" ? Math.ceil(side / 30) : 0;
    context.fillStyle = isSelected ? theme.selected : isTinted ? theme.tint : theme.cell;
    context.beginPath();
    context.roundRect(x + gap, y + gap, side - 2 * gap, side - 2 * gap, 3 * gap);
    context.fill();
    context.fillStyle = isSelected ? theme.onSelected : symbol === "." ? theme.mark : theme.given;
    if (symbol !== ".") {
      context.font = font(look.font, look.weight, look.type * side);
      drawCentred(context, symbol, x + side / 2, y + side / 2);
    } else if (look.marks) {
      context.font = font(look.font, 400, 0.27 * side);
      for (const mark of random.shuffled([0, 1, 2, 3, 4, 5, 6, 7, 8]).slice(0, random.below(7))) {
        drawCentred(
          context,
          `${mark + 1}`,
          x + (0.2 + 0.3 * (mark % 3)) * side,
          y + (0.2 + 0.3 * Math.floor(mark / 3)) * side,
        );
      }
    }
  });
  if (look.ruling !== "tiles") drawLines(context, look);
}

/** Fills cells in as a person would, in a hand that varies from digit to digit. */
export function drawHandwriting(context: SKRSContext2D, entries: string, side: number, random: Random): void {
  const hand = random.pick(HAND_FONTS);
  const stray = (most: number) => (2 * random.fraction() - 1) * most;
  context.fillStyle = random.pick(["#222222", "#555555", "#2038a0"]);
  [...entries].forEach((symbol, cell) => {
    if (symbol === ".") return;
    context.save();
    context.translate(((cell % 9) + 0.5 + stray(0.08)) * side, (Math.floor(cell / 9) + 0.5 + stray(0.08)) * side);
    context.rotate(stray(0.15));
    context.font = font(hand, 400, (0.85 + stray(0.12)) * side);
    drawCentred(context, symbol, 0, 0);
    context.restore();
  });
}

export function drawCentred(context: SKRSContext2D, text: string, x: number, y: number): void {
  context.textAlign = "center";
  context.fillText(text, x, y + context.measureText("8").actualBoundingBoxAscent / 2);
}

function sharesHouse(a: number, b: number): boolean {
  const housesOf = (cell: number) => [
    Math.floor(cell / 9),
    cell % 9,
    3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
  ];
  return housesOf(a).some((house, kind) => house === housesOf(b)[kind]);
}

function drawLines(context: SKRSContext2D, { theme, ruling, cell: side }: Look): void {
  const thin = Math.ceil(side / 60);
  const rule = (line: number, width: number, start: number, length: number) => {
    const at = line * side - Math.floor(width / 2);
    context.fillRect(at, start, width, length);
    context.fillRect(start, at, length, width);
  };
  const shortfall = ruling === "dashes" ? Math.round(side / 7) : 0;
  context.fillStyle = theme.thin;
  for (const line of [1, 2, 4, 5, 7, 8]) {
    for (let piece = 0; piece < 9; piece++) rule(line, thin, piece * side + shortfall, side - 2 * shortfall);
  }
  context.fillStyle = theme.thick;
  for (const line of ruling === "lines" ? [0, 3, 6, 9] : [3, 6]) rule(line, 2 * thin + 1, -thin, 9 * side + 2 * thin);
}
