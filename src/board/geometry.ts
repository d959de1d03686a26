import { type DigitSet, digitOfCode } from "./digits.ts";
import { type Cell, type CellName, cellName, type HouseKind, type HouseName, parseCell } from "./names.ts";
import type { Rule, Shape } from "./puzzle.ts";
import { normalShape } from "./shape.ts";

/** Cells that hold every digit once, in reading order. */
export interface House {
  /** Its position in `Geometry.houses`. */
  readonly index: number;
  readonly kind: HouseKind;
  readonly name: HouseName;
  readonly cells: readonly Cell[];
}

/** Cells whose digits differ, and add up to `sum` if there is one. */
export interface Cage {
  readonly sum?: number;
  readonly cells: readonly Cell[];
}

/** A shape with everything derived from it that solving needs. Geometries are shared: never change one. */
export interface Geometry {
  /** In normal form. */
  readonly shape: Shape;
  readonly size: number;
  readonly cellCount: number;
  readonly allDigits: DigitSet;
  /** Whether this is the plain 9x9 grid with 3x3 boxes and no further rule. */
  readonly isClassic: boolean;
  /** Rows, columns, boxes or regions, then any others. */
  readonly houses: readonly House[];
  /** Cells that must differ by a chess rule or by the shape's own `pairs`. */
  readonly pairs: readonly (readonly [Cell, Cell])[];
  readonly cages: readonly Cage[];
  readonly cellNames: readonly CellName[];
  /** For each cell, its houses in the order of `houses`. */
  readonly housesOf: readonly (readonly House[])[];
  readonly cageOf: readonly (Cage | undefined)[];
  /** For each cell, the cells that must differ from it by a house, a pair or a cage, in reading order. */
  readonly peers: readonly (readonly Cell[])[];
  /** 1 at `a * cellCount + b` where `a` and `b` are peers. */
  readonly peerTable: Uint8Array;
}

export function arePeers(geometry: Geometry, a: Cell, b: Cell): boolean {
  return geometry.peerTable[a * geometry.cellCount + b] === 1;
}

/** Solvers key their tables by geometry, so a batch of one shape should meet one object. */
const recent = new Map<string, Geometry>();
const MOST_RECENT = 16;

/** Checks a shape and gives its geometry. */
export function geometryOf(shape: Shape): Geometry {
  const normal = normalShape({ ...shape });
  const key = JSON.stringify(normal);
  if (key === CLASSIC_KEY) return classicGeometry();
  let geometry = recent.get(key);
  if (geometry === undefined) {
    if (recent.size === MOST_RECENT) recent.clear();
    geometry = build(normal, false);
    recent.set(key, geometry);
  }
  return geometry;
}

const CLASSIC_KEY = '{"size":9,"box":[3,3]}';
let classic: Geometry | undefined;

export function classicGeometry(): Geometry {
  classic ??= build(JSON.parse(CLASSIC_KEY), true);
  return classic;
}

function build(shape: Shape, isClassic: boolean): Geometry {
  const { size } = shape;
  const cellCount = size * size;
  const cells = Array.from({ length: cellCount }, (_, cell) => cell);
  const cellsNamed = (names: readonly CellName[]): Cell[] => names.map((name) => parseCell(size, name) as Cell);

  const houses: House[] = [];
  const addHouses = (kind: HouseKind, groups: readonly (readonly Cell[])[]): void => {
    for (const [number, group] of groups.entries()) {
      houses.push({ index: houses.length, kind, name: `${kind}-${number + 1}`, cells: group });
    }
  };
  for (const [kind, groups] of patternedHouses(shape)) addHouses(kind, groups);
  addHouses("house", (shape.houses ?? []).map(cellsNamed));

  const ownPairs = (shape.pairs ?? []).map((pair) => cellsNamed(pair) as [Cell, Cell]);
  const pairs = [...(shape.rules ?? []).flatMap((rule) => chessPairs(size, rule)), ...ownPairs];
  const cages = (shape.cages ?? []).map((cage) => ({ ...cage, cells: cellsNamed(cage.cells) }));

  const peerTable = new Uint8Array(cellCount * cellCount);
  for (const house of houses) markPeers(peerTable, cellCount, house.cells);
  for (const pair of pairs) markPeers(peerTable, cellCount, pair);
  for (const cage of cages) markPeers(peerTable, cellCount, cage.cells);
  const housesOf = cells.map((): House[] => []);
  for (const house of houses) for (const cell of house.cells) housesOf[cell].push(house);
  const cageOf = cells.map((): Cage | undefined => undefined);
  for (const cage of cages) for (const cell of cage.cells) cageOf[cell] = cage;

  return {
    shape,
    size,
    cellCount,
    allDigits: (1 << size) - 1,
    isClassic,
    houses,
    pairs,
    cages,
    cellNames: cells.map((cell) => cellName(size, cell)),
    housesOf,
    cageOf,
    peers: cells.map((cell) => peersOf(peerTable, cellCount, cell)),
    peerTable,
  };
}

// These two loops are most of the cost of a geometry. On their own they are compiled at once, and once for all.
function markPeers(peerTable: Uint8Array, cellCount: number, group: readonly Cell[]): void {
  for (let a = 0; a < group.length; a++) {
    for (let b = 0; b < group.length; b++) if (a !== b) peerTable[group[a] * cellCount + group[b]] = 1;
  }
}

function peersOf(peerTable: Uint8Array, cellCount: number, cell: Cell): Cell[] {
  const peers: Cell[] = [];
  for (let other = 0; other < cellCount; other++) if (peerTable[cell * cellCount + other] === 1) peers.push(other);
  return peers;
}

/** The houses that follow from a shape's size, box, regions and rules. */
function* patternedHouses({ size, box, regions, rules }: Shape): Generator<[HouseKind, Cell[][]]> {
  /** Sorts the cells into houses by a number from 0; a cell with a negative number is in none. */
  const groupBy = (houseOf: (row: number, column: number) => number): Cell[][] => {
    const groups: Cell[][] = [];
    for (let cell = 0; cell < size * size; cell++) {
      const house = houseOf(Math.floor(cell / size), cell % size);
      if (house < 0) continue;
      groups[house] ??= [];
      groups[house].push(cell);
    }
    return groups;
  };
  yield ["row", groupBy((row) => row)];
  yield ["column", groupBy((_, column) => column)];
  if (box) yield ["box", groupBy((row, column) => row - (row % box[0]) + Math.floor(column / box[1]))];
  if (regions) yield ["region", groupBy((row, column) => digitOfCode(regions.charCodeAt(row * size + column)) - 1)];
  if (rules?.includes("diagonal")) {
    const falling = groupBy((row, column) => (row === column ? 0 : -1));
    const rising = groupBy((row, column) => (row + column === size - 1 ? 0 : -1));
    yield ["diagonal", [...falling, ...rising]];
  }
  if (rules?.includes("windoku")) {
    // Windows are box-sized, and one line stands before, between and after them.
    const side = Math.sqrt(size);
    const band = (line: number): number => (line % (side + 1) === 0 ? -size : Math.floor(line / (side + 1)));
    yield ["window", groupBy((row, column) => band(row) * (side - 1) + band(column))];
  }
}

/** Moves as `[rows down, columns right]`. Each pair is met once, from its earlier cell. */
const CHESS_MOVES: Partial<Record<Rule, readonly (readonly [number, number])[]>> = {
  "anti-king": [
    [1, -1],
    [1, 1],
  ],
  "anti-knight": [
    [1, -2],
    [1, 2],
    [2, -1],
    [2, 1],
  ],
};

function chessPairs(size: number, rule: Rule): [Cell, Cell][] {
  const pairs: [Cell, Cell][] = [];
  for (const [down, right] of CHESS_MOVES[rule] ?? []) {
    for (let cell = 0; cell < size * (size - down); cell++) {
      const column = (cell % size) + right;
      if (column >= 0 && column < size) pairs.push([cell, cell + down * size + right]);
    }
  }
  return pairs;
}
