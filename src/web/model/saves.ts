/** What survives a reload. Every later release must read what is written here. */

import { LANGUAGES, type Language, type Puzzle, toPuzzle } from "../../index.ts";
import { shelfOf, supersedes } from "./shelf.ts";

export const PENS = ["givens", "entries", "marks"] as const;
export type Pen = (typeof PENS)[number];

export const THEMES = ["auto", "light", "dark"] as const;

export interface Settings {
  /** Absent: the browser's. */
  readonly language?: Language;
  readonly theme: (typeof THEMES)[number];
  readonly autoCandidates: boolean;
  readonly plainMethod: boolean;
}

export interface Save {
  readonly puzzle: Puzzle;
  readonly pen: Pen;
  readonly shelf: readonly Puzzle[];
  readonly settings: Settings;
}

export const SAVE_KEY = "ninefold";
const SAVE_VERSION = 1;

/** The part of `Storage` that saves need. */
export interface Store {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export class Saves {
  readonly #store: Store;
  readonly #onSetAside: () => void;
  /** The text that this page last read or wrote. Any other is another tab's. */
  #known: string | null = null;

  constructor(store: Store, onSetAside: () => void) {
    this.#store = store;
    this.#onSetAside = onSetAside;
  }

  /** A save that cannot be read, a newer release's included, is first copied to a key of its own. */
  read(): Save | undefined {
    const text = this.#store.getItem(SAVE_KEY);
    const save = text === null ? undefined : decoded(text);
    if (text !== null && save === undefined) this.#setAside(text);
    this.#known = text;
    return save;
  }

  /** Gives the shelf as written, which has taken in whatever another tab saved meanwhile. */
  write(save: Save): readonly Puzzle[] {
    const other = this.#store.getItem(SAVE_KEY) === this.#known ? undefined : this.read();
    const isNews = (puzzle: Puzzle): boolean => !supersedes(save.puzzle, puzzle);
    const shelf = other ? shelfOf([other.puzzle, ...other.shelf, ...save.shelf].filter(isNews)) : save.shelf;
    const text = JSON.stringify({ version: SAVE_VERSION, ...save, shelf });
    this.#store.setItem(SAVE_KEY, text);
    this.#known = text;
    return shelf;
  }

  #setAside(text: string): void {
    let number = 1;
    const key = (): string => `${SAVE_KEY}.damaged.${number}`;
    while (![null, text].includes(this.#store.getItem(key()))) number++;
    this.#store.setItem(key(), text);
    this.#onSetAside();
  }
}

function decoded(text: string): Save | undefined {
  try {
    const { version, puzzle, pen, shelf, settings } = JSON.parse(text);
    if (version !== SAVE_VERSION) return undefined;
    return {
      puzzle: toPuzzle(puzzle),
      pen: PENS.includes(pen) ? pen : "entries",
      shelf: shelf.map((earlier: Puzzle) => toPuzzle(earlier)),
      settings: settingsOf(settings),
    };
  } catch {
    return undefined;
  }
}

/** An unknown or missing setting is no reason to give up the work, so it takes its default. */
export function settingsOf(fields: Readonly<Record<string, unknown>> = {}): Settings {
  return {
    language: LANGUAGES.find((language) => language === fields.language),
    theme: THEMES.find((theme) => theme === fields.theme) ?? "auto",
    autoCandidates: fields.autoCandidates === true,
    plainMethod: fields.plainMethod === true,
  };
}
