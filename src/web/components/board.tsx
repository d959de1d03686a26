import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { drawSvg } from "../../entries/draw.ts";
import { cageDraft } from "../state/cages.ts";
import { regionDraft } from "../state/regions.ts";
import { scene } from "../state/scene.ts";
import { theme } from "../state/settings.ts";
import { puzzle } from "../state/work.ts";
import { Cells } from "./cells.tsx";
import { Picture } from "./picture.tsx";

/** Large grids and killers have small print. Zoomed, the board scrolls within its place. */
export const isZoomed = signal(false);
export const canZoom = computed(() => puzzle.value.size > 9 || puzzle.value.cages !== undefined);

const svg = computed(() => {
  const { puzzle, options } = scene.value.picture ?? { puzzle: scene.value.puzzle };
  return drawSvg(puzzle, { ...options, labels: true, theme: theme.value });
});

export function Board(): JSX.Element {
  const { size } = puzzle.value;
  const [start, , side] = (/viewBox="(.*?)"/.exec(svg.value)?.[1] ?? "").split(" ").map(Number);
  const place = {
    "--size": size,
    "--grid-start": `${(-100 * start) / side}%`,
    "--grid-side": `${(100 * 100 * size) / side}%`,
  };
  const zoomed = canZoom.value && isZoomed.value ? "zoomed" : "";
  return (
    <div class="viewport">
      <div class={`board ${zoomed} ${cageDraft.state || regionDraft.state ? "draws" : ""}`} style={place}>
        <Picture svg={svg.value} />
        <Cells />
      </div>
    </div>
  );
}
