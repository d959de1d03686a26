import type { JSX } from "preact";
import { symbolOf } from "../../../index.ts";
import { symbolsOf } from "../../model/edits.ts";
import { cellsIn, type RegionDraft, unfinishedRegions } from "../../model/shapes.ts";
import { endActivity } from "../../state/activity.ts";
import { type CageDraft, confirmCage, removeCage, shortenSum } from "../../state/cages.ts";
import { clearRegions, confirmRegions, regionDraft } from "../../state/regions.ts";
import { phrases } from "../../state/settings.ts";
import { puzzle } from "../../state/work.ts";
import { Button } from "../controls.tsx";
import { Pad } from "../pad.tsx";
import { Panel } from "../panel.tsx";

const NUMERALS = [..."1234567890"];

export function CagePanel({ cells, sum, original }: CageDraft): JSX.Element {
  const { cages: words, pad, done } = phrases.value;
  const footer = (
    <>
      <Button look="primary grows" label={words.confirm} disabled={cells.length === 0} onClick={confirmCage} />
      <Button label={words.remove} disabled={original.length === 0} onClick={removeCage} />
      <Button label={done} onClick={endActivity} />
    </>
  );
  return (
    <Panel title={words.name} footer={footer}>
      <p class="quiet">{words.help}</p>
      <div class="row">
        <span class="grows" aria-live="polite">
          {words.cells(cells.length)}
        </span>
        {words.sum}
        <output class="sum" aria-label={words.sum}>
          {sum}
        </output>
        <Button look="square" icon="erase" label={pad.erase} onClick={shortenSum} />
      </div>
      <Pad symbols={NUMERALS} />
    </Panel>
  );
}

export function RegionPanel(draft: RegionDraft): JSX.Element {
  const { regions: words, done } = phrases.value;
  const { size } = puzzle.value;
  const open = unfinishedRegions(draft);
  // Once the brush's region is right, the news is the next one that is not.
  const told = open.includes(draft.brush) ? draft.brush : open[0];
  const footer = (
    <>
      <Button label={words.clear} onClick={clearRegions} />
      <Button look="primary grows" label={done} disabled={open.length > 0} onClick={confirmRegions} />
    </>
  );
  return (
    <Panel title={words.name} footer={footer}>
      <p class="quiet">{words.help}</p>
      <p aria-live="polite">
        {open.length > 0 ? words.progress(symbolOf(told), cellsIn(draft, told), size) : words.complete}
      </p>
      <Pad
        chosen={symbolOf(draft.brush)}
        onPress={(symbol) => regionDraft.update({ brush: symbolsOf(size).indexOf(symbol) + 1 })}
      />
    </Panel>
  );
}
