/** Points, four-sided figures and the perspective that maps one plane to another. */

import { leastSquares, mean, sum } from "../statistics.ts";

/** A place in a picture, in pixels from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Four corners, clockwise. */
export type Quad = readonly [Point, Point, Point, Point];

/** From columns and rows of a grid to the picture. */
export type Projection = (column: number, row: number) => Point;

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function along(start: Point, direction: Point, times: number): Point {
  return { x: start.x + direction.x * times, y: start.y + direction.y * times };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

/** Twice the area of a triangle: positive if its corners run clockwise on the screen. */
export function bend(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function centreOf(points: readonly Point[]): Point {
  return { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
}

export function areaOf(polygon: readonly Point[]): number {
  return sum(polygon.map((corner, index) => cross(corner, polygon[(index + 1) % polygon.length]))) / 2;
}

export function isConvex(quad: Quad): boolean {
  return quad.every((corner, index) => bend(corner, quad[(index + 1) % 4], quad[(index + 2) % 4]) > 0);
}

export function contains(quad: Quad, point: Point): boolean {
  return quad.every((corner, index) => bend(corner, quad[(index + 1) % 4], point) > 0);
}

export function quadOf(corner: (index: number) => Point): Quad {
  return [corner(0), corner(1), corner(2), corner(3)];
}

/** The same figure, starting that many corners later. */
export function turnedQuad(quad: Quad, turns: number): Quad {
  return quadOf((index) => quad[(index + turns) % 4]);
}

export function rectangle(left: number, top: number, right: number, bottom: number): Quad {
  return quadOf((index) => ({ x: index === 1 || index === 2 ? right : left, y: index < 2 ? top : bottom }));
}

/** The perspective that takes each of four or more sources nearest to its target. */
export function fitProjection(sources: readonly Point[], targets: readonly Point[]): Projection {
  const centre = centreOf(targets);
  const unit = mean(targets.map((target) => distance(target, centre)));
  const origin = centreOf(sources);
  const rows: number[][] = [];
  const values: number[] = [];
  sources.forEach((source, index) => {
    const { x: u, y: v } = minus(source, origin);
    const x = (targets[index].x - centre.x) / unit;
    const y = (targets[index].y - centre.y) / unit;
    rows.push([u, v, 1, 0, 0, 0, -u * x, -v * x], [0, 0, 0, u, v, 1, -u * y, -v * y]);
    values.push(x, y);
  });
  const [a, b, c, d, e, f, g, h] = leastSquares(rows, values);
  return (column, row) => {
    const u = column - origin.x;
    const v = row - origin.y;
    const scale = unit / (g * u + h * v + 1);
    return { x: centre.x + (a * u + b * v + c) * scale, y: centre.y + (d * u + e * v + f) * scale };
  };
}

/** The perspective that takes a square of that side to the four corners. */
export function projectionOnto(quad: Quad, side: number): Projection {
  return fitProjection(rectangle(0, 0, side, side), quad);
}

/** The convex hull, clockwise, of points that are sorted by row and then by column (Andrew's monotone chain). */
export function hullOf(points: readonly Point[]): Point[] {
  const half = (sorted: readonly Point[]) => {
    const chain: Point[] = [];
    for (const point of sorted) {
      while (chain.length > 1 && bend(chain[chain.length - 2], chain[chain.length - 1], point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(points), ...half(points.toReversed())];
}

/** Four corners of a hull that span nearly the most area: each diagonal in turn is stretched across the other. */
export function quadWithin(hull: readonly Point[]): Quad {
  const farthest = (measure: (point: Point) => number) =>
    hull.reduce((best, point) => (measure(point) > measure(best) ? point : best));
  const leftOf = (from: Point, to: Point) => farthest((point) => bend(from, point, to));
  const first = farthest((point) => distance(point, hull[0]));
  const third = farthest((point) => distance(point, first));
  let quad: Quad = [first, first, third, third];
  for (let round = 0; round < 4; round++) quad = [leftOf(quad[0], quad[2]), quad[2], leftOf(quad[2], quad[0]), quad[0]];
  return quad;
}
