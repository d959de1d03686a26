import { effect } from "@preact/signals";
import { Saves } from "../model/saves.ts";
import { warn } from "../state/notice.ts";
import { settings } from "../state/settings.ts";
import { pen, puzzle, restore, shelf } from "../state/work.ts";

/** Restores the last visit's position, and saves every change from then on. */
export function keepSaved(): void {
  const saves = guarded(() => {
    const opened = new Saves(localStorage, () => warn((phrases) => phrases.notices.setAside));
    const save = opened.read();
    if (save) {
      restore(save);
      settings.value = save.settings;
    }
    return opened;
  });

  effect(() => {
    const save = { puzzle: puzzle.value, pen: pen.value, shelf: shelf.value, settings: settings.value };
    shelf.value = guarded(() => saves?.write(save)) ?? save.shelf;
  });
}

let hasWarned = false;

/** Storage may be switched off or full. The page then goes on without it, and says so once. */
function guarded<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    if (!hasWarned) warn((phrases) => phrases.notices.notSaved);
    hasWarned = true;
    return undefined;
  }
}
