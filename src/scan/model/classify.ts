import { sum } from "../statistics.ts";
import { type Network, networkOf } from "./network.ts";
import { LAYERS } from "./weights.ts";

/** What the model sees in a cell. The first five are probabilities that add up to 1. */
export interface Sight {
  readonly blank: number;
  /** Small pencil marks. */
  readonly marks: number;
  readonly printed: number;
  readonly written: number;
  /** A letter, a digit that is not upright, or lines that cross. */
  readonly stray: number;
  /** If there is a digit, the probability of each from 1. */
  readonly digits: readonly number[];
  /** If it is printed, the height of its type as a share of the cell's. */
  readonly height: number;
}

const KINDS = 5;
const DIGITS = 9;

/** Real cells are stranger than the drawn ones of training, so the model's certainty is toned down by this much. */
const TEMPERATURE = 1.2;

let network: Network | undefined;

export function classify(patch: Float32Array): Sight {
  network ??= networkOf(LAYERS);
  const outputs = [...network(patch)];
  const [blank, marks, printed, written, stray] = probabilities(outputs.slice(0, KINDS));
  const digits = probabilities(outputs.slice(KINDS, KINDS + DIGITS));
  return { blank, marks, printed, written, stray, digits, height: outputs[KINDS + DIGITS] };
}

function probabilities(scores: readonly number[]): number[] {
  const greatest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp((score - greatest) / TEMPERATURE));
  const total = sum(odds);
  return odds.map((value) => value / total);
}
