import type { JSX } from "preact";
import { phrases } from "../../state/settings.ts";
import { hint, type Nudge } from "../../state/teaching.ts";
import { Button } from "../controls.tsx";
import { Pad } from "../pad.tsx";
import { Panel, Told } from "../panel.tsx";
import { PractiseButton } from "./walkthrough.tsx";

/** The pad stays at hand, since a nudge is often all that it takes. */
export function NudgePanel({ grade, lesson }: Nudge): JSX.Element {
  const words = phrases.value;
  return (
    <Panel title={words.hint} footer={<Pad />}>
      <Told text={lesson.grades[grade - 1]} />
      <div class="offers">
        <Button look="primary" label={grade === 1 ? words.walk.more : words.walk.show} onClick={hint} />
        {grade === 2 && <PractiseButton technique={lesson.steps[0].technique} />}
      </div>
    </Panel>
  );
}
