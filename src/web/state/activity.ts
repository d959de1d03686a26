/** What the panel beside the board is busy with, if not with plain play. There is one activity at a time. */

import { computed, signal } from "@preact/signals";
import { dismiss } from "./notice.ts";
import { language } from "./settings.ts";
import { cancelTask } from "./task.ts";
import { puzzle } from "./work.ts";

interface Current {
  readonly activity: Activity<object>;
  readonly state: object;
  readonly retell?: () => void;
}

const current = signal<Current | undefined>();

export class Activity<State extends object> {
  /** An editor changes the puzzle as it goes. Any other activity is about the puzzle as it was, and ends with it. */
  readonly isEditor: boolean;

  constructor({ isEditor = false } = {}) {
    this.isEditor = isEditor;
  }

  /** Undefined unless this is the current activity. */
  get state(): State | undefined {
    return current.value?.activity === this ? (current.value.state as State) : undefined;
  }

  /** `retell` asks the library again, should the language change. */
  begin(state: State, retell?: () => void): void {
    dismiss();
    turnTo({ activity: this, state, retell });
  }

  update(changes: Partial<State>): void {
    if (this.state) current.value = { ...current.value, activity: this, state: { ...this.state, ...changes } };
  }
}

export const isPlaying = computed(() => current.value === undefined);
export const isEditing = computed(() => current.value?.activity.isEditor === true);

export function endActivity(): void {
  turnTo(undefined);
}

/** An answer that is still on its way would take the panel from what the person has turned to since. */
function turnTo(next: Current | undefined): void {
  cancelTask();
  current.value = next;
}

puzzle.subscribe(() => {
  if (!isEditing.value) endActivity();
});
computed(() => puzzle.value.size).subscribe(endActivity);
language.subscribe(() => current.value?.retell?.());
