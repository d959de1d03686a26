/** The board in words, for those who hear it. */

import { computed } from "@preact/signals";
import { BLANK, cellName, symbolAt } from "../model/edits.ts";
import { regionDraftOf } from "../model/shapes.ts";
import { scene } from "./scene.ts";
import { phrases } from "./settings.ts";

export const cellDescriptions = computed((): string[] => {
  const { puzzle, flags, regions = regionDraftOf(puzzle).regions } = scene.value;
  const words = phrases.value.board;
  const cages = new Map(puzzle.cages?.flatMap((cage) => cage.cells.map((name) => [name, cage])));

  const contentOf = (cell: number): string => {
    const symbol = symbolAt(puzzle, cell);
    if (symbol !== BLANK) return puzzle.givens[cell] === BLANK ? words.entry(symbol) : words.given(symbol);
    const marks = puzzle.marks?.[cell] || puzzle.candidates?.[cell];
    return marks ? words.marks([...marks].join(" ")) : words.empty;
  };

  return regions.map((region, cell) => {
    const cage = cages.get(cellName(puzzle, cell));
    const flag = flags?.get(cell);
    return [
      words.cell(Math.floor(cell / puzzle.size) + 1, (cell % puzzle.size) + 1),
      contentOf(cell),
      flag && words.flags[flag],
      region && words.region(region),
      cage && words.cage(cage.cells[0], cage.sum),
    ]
      .filter(Boolean)
      .join(", ");
  });
});
