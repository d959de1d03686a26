/** Where in the input an error lies. Lines and columns count from 1. */
export interface Place {
  readonly line?: number;
  readonly column?: number;
  /** The path of a field in a puzzle record, such as `cages[2].sum`. */
  readonly field?: string;
}

export type ErrorParams = Readonly<Record<string, string | number>>;

/** An error as plain data: what `--json` prints, and what crosses to a worker. */
export interface ErrorData extends Place {
  readonly code: string;
  /** The cause, without the place. */
  readonly message: string;
  readonly params: ErrorParams;
}

/** The one error that Ninefold throws: for unreadable input and for wrong options. */
export class NinefoldError extends Error {
  override readonly name = "NinefoldError";
  /** Stable across releases, unlike the message. */
  readonly code: string;
  readonly params: ErrorParams;
  readonly place: Place;
  readonly #cause: string;

  constructor({ code, message, params, ...place }: ErrorData) {
    const where = (["line", "column"] as const).filter((key) => place[key]).map((key) => `${key} ${place[key]}`);
    if (place.field) where.push(place.field);
    super(where.length > 0 ? `${where.join(", ")}: ${message}` : message);
    this.code = code;
    this.params = params;
    this.place = place;
    this.#cause = message;
  }

  toJSON(): ErrorData {
    return { code: this.code, message: this.#cause, ...this.place, params: this.params };
  }
}

/** A layer's errors: for each code, the English sentence as a function of its parameters. */
type Catalogue = Readonly<Record<string, (params: never) => string>>;

/** The same codes and parameters in another language, so that the type checker finds a missing phrase. */
export type Translation<C extends Catalogue> = {
  readonly [Code in keyof C]: (params: ParamsOf<C[Code]>) => string;
};

type ParamsOf<Phrase> = Phrase extends (params: infer Params) => string
  ? unknown extends Params
    ? Record<string, never>
    : Params
  : never;

/** Binds a catalogue to a function that makes its errors. An error is thus never without a sentence. */
export function errorMaker<C extends Catalogue>(catalogue: C) {
  return <Code extends keyof C & string>(code: Code, params: ParamsOf<C[Code]>, place: Place = {}): NinefoldError =>
    new NinefoldError({ code, message: catalogue[code](params as never), params: params as ErrorParams, ...place });
}

/** Makes a piece of a user's text safe to show on one line: controls and direction marks become escapes. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`);
}

const LONGEST_EXCERPT = 40;

/** A short, printable form of any value, to quote in an error. */
export function excerpt(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";
  const text = String(value);
  return printable(text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text);
}
