/** An obviously correct solver that shares no code with the product. It reads a grid string or a puzzle record. */

const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

function modelOf(input) {
  const record = typeof input === "string" ? { size: Math.sqrt(input.length), givens: input } : input;
  const { size, regions, rules = [] } = record;
  const cells = [...Array(size * size).keys()];
  const index = (name) => {
    const [row, column] = name.slice(1).split("c").map(Number);
    return (row - 1) * size + column - 1;
  };
  const boxRows = [5, 4, 3, 2].find((rows) => rows * rows <= size && size % rows === 0);
  const box = record.box === undefined && !regions ? [boxRows, size / boxRows] : record.box;
  const cages = (record.cages ?? []).map(({ sum, cells }) => ({ sum, cells: cells.map(index) }));
  const groups = [...(record.houses ?? []), ...(record.pairs ?? [])].map((names) => names.map(index));
  groups.push(...cages.map((cage) => cage.cells));
  const step = Math.sqrt(size) + 1;

  const differ = (a, b) => {
    const [r, c, s, d] = [Math.floor(a / size), a % size, Math.floor(b / size), b % size];
    const sameBlock = (rows, columns) =>
      Math.floor(r / rows) === Math.floor(s / rows) && Math.floor(c / columns) === Math.floor(d / columns);
    const distance = Math.abs(r - s) * Math.abs(c - d);
    return (
      r === s ||
      c === d ||
      (regions ? regions[a] === regions[b] : box && sameBlock(box[0], box[1])) ||
      (rules.includes("diagonal") && ((r === c && s === d) || (r + c === size - 1 && s + d === size - 1))) ||
      (rules.includes("windoku") && [r, c, s, d].every((line) => line % step !== 0) && sameBlock(step, step)) ||
      (rules.includes("anti-king") && distance === 1) ||
      (rules.includes("anti-knight") && distance === 2) ||
      groups.some((group) => group.includes(a) && group.includes(b))
    );
  };
  const digitsIn = (text) => [...text].map((symbol) => SYMBOLS.indexOf(symbol) + 1);
  const allowed = digitsIn(record.givens).map((given, cell) =>
    digitsIn(record.candidates?.[cell] ?? SYMBOLS.slice(0, size)).filter((digit) => given === 0 || digit === given),
  );
  return { size, cells, allowed, cages, peers: cells.map((a) => cells.filter((b) => a !== b && differ(a, b))) };
}

/** Up to `limit` solutions as grid strings, in ascending order. */
export function slowSolutions(input, limit = 2) {
  const { size, cells, allowed, cages, peers } = modelOf(input);
  const grid = cells.map(() => 0);
  const cageOf = cells.map((cell) => cages.find((cage) => cage.sum !== undefined && cage.cells.includes(cell)));
  const found = [];

  const fits = (cell, digit) => {
    if (peers[cell].some((peer) => grid[peer] === digit)) return false;
    const cage = cageOf[cell];
    if (!cage) return true;
    const missing = cage.sum - digit - cage.cells.reduce((total, other) => total + grid[other], 0);
    const empty = cage.cells.filter((other) => grid[other] === 0).length - 1;
    return missing >= empty && missing <= empty * size;
  };
  const fill = () => {
    let best = null;
    for (const cell of cells) {
      if (grid[cell] !== 0) continue;
      const digits = allowed[cell].filter((digit) => fits(cell, digit));
      if (best === null || digits.length < best.digits.length) best = { cell, digits };
      if (digits.length <= 1) break;
    }
    if (best === null) found.push(grid.map((digit) => SYMBOLS[digit - 1]).join(""));
    for (const digit of best?.digits ?? []) {
      if (found.length >= limit) return;
      grid[best.cell] = digit;
      fill();
      grid[best.cell] = 0;
    }
  };
  fill();
  return found.sort();
}

export function slowStatus(input) {
  return ["none", "unique", "multiple"][slowSolutions(input).length];
}
