/** Undo and redo over whole values. */

export interface History<T> {
  readonly past: readonly T[];
  readonly present: T;
  readonly future: readonly T[];
}

/** Enough to take back a whole 25x25 grid, cell by cell. */
const LONGEST = 1000;

export function historyOf<T>(present: T): History<T> {
  return { past: [], present, future: [] };
}

export function pushed<T>({ past, present }: History<T>, next: T): History<T> {
  return { past: [...past, present].slice(-LONGEST), present: next, future: [] };
}

export function undone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
