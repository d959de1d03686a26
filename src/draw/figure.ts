/** A picture as plain data. SVG and PDF are both written from it. */

import { ROLES, type Role } from "./paint.ts";

export type Primitive =
  /** `path` is SVG path data. */
  | { readonly role: Role; readonly path: string }
  /** `x` is the middle of the text, and `y` its baseline. */
  | { readonly role: Role; readonly text: string; readonly x: number; readonly y: number; readonly size: number };

/** A square picture. The grid's top left corner is at (0, 0), so the picture starts at (-margin, -margin). */
export interface Figure {
  readonly margin: number;
  readonly side: number;
  /** From back to front. */
  readonly primitives: readonly Primitive[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A role is also a layer: the order of `ROLES` says what covers what. */
export function backToFront(primitives: Iterable<Primitive>): Primitive[] {
  const byRole = new Map(ROLES.map((role): [Role, Primitive[]] => [role, []]));
  for (const primitive of primitives) byRole.get(primitive.role)?.push(primitive);
  return [...byRole.values()].flat();
}

/** Half the height of a digit, as a share of the font's size. */
const HALF_DIGIT = 0.355;

export function textAround({ x, y }: Point, role: Role, text: string, size: number): Primitive {
  return { role, text, x: Math.round(x), y: Math.round(y + size * HALF_DIGIT), size: Math.round(size) };
}

export function at({ x, y }: Point): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

export function line(points: readonly Point[]): string {
  return `M${points.map(at).join("L")}`;
}

export function square({ x, y }: Point, reach: number): string {
  const side = Math.round(2 * reach);
  return `M${at({ x: x - reach, y: y - reach })}h${side}v${side}h${-side}Z`;
}

export function circle({ x, y }: Point, radius: number): string {
  const r = Math.round(radius);
  return `M${at({ x: x - r, y })}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}
