/** Where a blank is a space, only its position tells which cell a digit is in. */

/**
 * Cuts each of several strips of one width into so many cells. It gives undefined unless the digits of all strips
 * line up, one column to a cell.
 */
export function cellsByPosition(strips: readonly string[], count: number): string[][] | undefined {
  const width = Math.max(...strips.map((strip) => strip.length));
  const columns = new Map<number, number>();
  const rows = strips.map(() => new Array<string>(count).fill(""));
  for (const [row, strip] of strips.entries()) {
    for (const { 0: symbol, index } of strip.matchAll(width >= 3 * count && count > 3 ? /\S+/g : /\S/g)) {
      const column = index + symbol.length - 1;
      const cell = Math.floor(((column + 0.5) * count) / width);
      if ((columns.get(cell) ?? column) !== column) return undefined;
      columns.set(cell, column);
      rows[row][cell] = symbol;
    }
  }
  return width >= count ? rows : undefined;
}

/** Rows without a frame can be cut where their digits stand in just so many columns, or their length is exact. */
export function cellsByColumn(lines: readonly string[], size: number): string[][] | undefined {
  const columns = new Set(lines.flatMap((line) => Array.from(line.matchAll(/\S/g), ({ index }) => index)));
  if (columns.size === size) {
    const ordered = [...columns].sort((a, b) => a - b);
    return lines.map((line) => ordered.map((column) => line.charAt(column).trim()));
  }
  const { length } = lines[0];
  const isExact = [size, 2 * size - 1, 2 * size].includes(length) && lines.every((line) => line.length === length);
  return isExact ? cellsByPosition(lines, size) : undefined;
}
