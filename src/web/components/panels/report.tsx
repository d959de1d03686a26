import type { JSX } from "preact";
import { symbolOf } from "../../../index.ts";
import { type Repair, withRepair } from "../../model/edits.ts";
import type { Report } from "../../state/report.ts";
import { phrases } from "../../state/settings.ts";
import { edit, puzzle } from "../../state/work.ts";
import { Button } from "../controls.tsx";
import { Panel, Told } from "../panel.tsx";

export function ReportPanel({ text, repairs }: Report): JSX.Element {
  const words = phrases.value.report;
  return (
    <Panel title={words.name}>
      <Told text={text} />
      {repairs.length > 0 && (
        <fieldset class="offers" aria-label={words.repairs}>
          {repairs.map((repair, index) => (
            <Button
              key={labelOf(repair)}
              look={index === 0 ? "primary" : "plain"}
              label={labelOf(repair)}
              onClick={() => edit(withRepair(puzzle.value, repair))}
            />
          ))}
        </fieldset>
      )}
    </Panel>
  );
}

function labelOf(repair: Repair): string {
  const words = phrases.value.report;
  if ("cage" in repair) return words.sum(repair.cage, repair.sum);
  if (repair.digit === null) return words.remove(repair.cell);
  return repair.from ? words.move(repair.from, repair.cell) : words.set(repair.cell, symbolOf(repair.digit));
}
