/** A moment on the clock of `performance.now()` after which work stops; `Infinity` for never. */
export type Deadline = number;

export function deadlineIn(seconds: number): Deadline {
  return performance.now() + seconds * 1000;
}

export function hasPassed(deadline: Deadline): boolean {
  return performance.now() > deadline;
}
