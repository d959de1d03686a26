import { demand, Objection } from "./flaw.ts";
import {
  demandInside,
  type Fields,
  readCandidate,
  readCell,
  readDigit,
  readFields,
  readHouse,
  readList,
  readRecords,
  readSequence,
  readWhole,
} from "./read.ts";
import { type Candidate, isSame, type RulesOut, type State } from "./state.ts";

/** That a candidate is true, or that it is false. */
export interface Statement extends Candidate {
  readonly holds: boolean;
}

/** Checks an inner step, and gives its conclusions. */
export type CheckInner = (state: State, step: unknown) => readonly Statement[];

/** What follows from an assumption that fails is its opposite; what follows in every case is so. */
export function forcing(state: State, evidence: Fields, checkInner: CheckInner): RulesOut {
  const split = readFields(evidence.split, "split");
  const branches = readSequence(evidence.branches, "branches", (branch) => readBranch(state, branch, checkInner));
  const assumptions = branches.map((branch) => branch[0]);
  const ends = branches.map((branch) => branch[branch.length - 1]);

  if (split.on === "contradiction") {
    const isDenied = (end: Statement): boolean =>
      branches[0].some((other) => isSame(other, end) && other.holds !== end.holds);
    demand(branches.length === 1 && isDenied(ends[0]), "not-a-pattern", "branches");
    return (candidate) => denies(state, { ...assumptions[0], holds: !assumptions[0].holds }, candidate);
  }
  const cases = casesOf(state, split);
  for (const wanted of cases) {
    const isTried = assumptions.some((assumption) => isSame(assumption, wanted) && assumption.holds === wanted.holds);
    demand(isTried, "missing-case", state.nameOf(wanted));
  }
  demand(branches.length > 0, "malformed", "branches");
  return (candidate) => ends.every((end) => denies(state, end, candidate));
}

function denies(state: State, statement: Statement, candidate: Candidate): boolean {
  return statement.holds ? state.clash(statement, candidate) : isSame(statement, candidate);
}

/** Statements of which at least one is so. */
function casesOf(state: State, split: Fields): Statement[] {
  const asTrue = (candidate: Candidate): Statement => ({ ...candidate, holds: true });
  switch (split.on) {
    case "candidate": {
      const candidate = readCandidate(state, split.candidate, "candidate");
      return [asTrue(candidate), { ...candidate, holds: false }];
    }
    case "cell":
      return state.candidatesOf(readCell(state, split.cell, "cell")).map(asTrue);
    case "house": {
      const { cells } = readHouse(state, split.house, "house");
      return state.placesOf(readDigit(state, split.digit, "digit"), cells).map(asTrue);
    }
    default:
      throw new Objection("malformed", "split");
  }
}

function readBranch(state: State, value: unknown, checkInner: CheckInner): Statement[] {
  const branch: Statement[] = [];
  for (const inference of readRecords(value, "branches")) {
    state.demandTime();
    const { cell, digit } = readCandidate(state, inference.candidate, "candidate");
    const { holds } = inference;
    demand(typeof holds === "boolean", "malformed", "holds");
    const statement = { cell, digit, holds };
    const grounds = readList(inference.from, "from", (index) => branch[readWhole(index, "from", 0, branch.length - 1)]);
    const isSound =
      branch.length === 0 ? inference.by === "assumption" : follows(state, statement, inference, grounds, checkInner);
    demand(isSound, "broken-inference", inference.candidate as string);
    branch.push(statement);
  }
  demand(branch.length > 0, "malformed", "branches");
  return branch;
}

function follows(
  state: State,
  statement: Statement,
  reason: Fields,
  grounds: readonly Statement[],
  checkInner: CheckInner,
): boolean {
  const { cell, digit, holds } = statement;
  const isLastOf = (options: readonly Candidate[]): boolean =>
    holds &&
    options.every(
      (option) => isSame(option, statement) || grounds.some((ground) => !ground.holds && isSame(ground, option)),
    );

  switch (reason.by) {
    case "cell-taken":
    case "peer": {
      const [ground] = grounds;
      if (holds || grounds.length !== 1 || !ground.holds) return false;
      return state.clash(ground, statement) && (ground.cell === cell) === (reason.by === "cell-taken");
    }
    case "last-candidate":
      return isLastOf(state.candidatesOf(cell));
    case "last-place": {
      const house = readHouse(state, reason.house, "house");
      demandInside(house, [cell]);
      return isLastOf(state.placesOf(digit, house.cells));
    }
    case "step":
      return checkInner(state.without(grounds.filter((ground) => !ground.holds)), reason.step).some((conclusion) =>
        holds ? conclusion.holds && isSame(conclusion, statement) : denies(state, conclusion, statement),
      );
    default:
      return false;
  }
}
