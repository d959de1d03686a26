/** Why a step is rejected. */
export type Flaw =
  | "malformed"
  | "not-a-candidate"
  | "overlooked-candidate"
  | "not-a-pattern"
  | "broken-link"
  | "broken-inference"
  | "missing-case"
  | "wrong-sum"
  | "needs-uniqueness"
  | "cannot-swap"
  | "does-not-follow"
  | "wrong-technique";

/** Ends the check of a step from any depth. It never leaves the checker. */
export class Objection {
  readonly flaw: Flaw;
  /** The field, cell, candidate or house at fault. */
  readonly about: string;

  constructor(flaw: Flaw, about: string) {
    this.flaw = flaw;
    this.about = about;
  }
}

export class OutOfTime {}

export function demand(condition: boolean, flaw: Flaw, about: string): asserts condition {
  if (!condition) throw new Objection(flaw, about);
}
