/** What editors, terminals and input methods make of plain characters, undone. */

const TWINS: readonly (readonly [RegExp, string])[] = [
  [/\p{Cc}\[[\d;]*m/gu, ""], // a terminal's colours
  [/[\p{Cf}\f\v\cZ]/gu, ""],
  [/[\p{Zs}\p{Zl}\p{Zp}]/gu, " "],
  [/[│┃║┆┇┊┋╎╏¦‖∣]/g, "|"],
  [/[─━═┄┅┈┉╌╍]/g, "="],
  [/[\u2500-\u257f]/g, "+"],
  [/[‐‑‒–—―−]/g, "-"],
  [/[•∙⋅・･]/g, "·"],
  [/…/g, "..."],
  [/^(?=.*\p{sc=Han})([^。]*)。(?!.*。)/u, "$1 "], // a sentence's only full stop is no blank
  [/。/g, "."],
  [/、/g, ","],
  [/[“”„]/g, '"'],
  [/[‘’]/g, "'"],
];

const FULL_WIDTH_OFFSET = 0xfee0;

function isPlain(text: string): boolean {
  return !/[^\t -~]/.test(text);
}

export function plainTwin(text: string): string {
  if (isPlain(text)) return text;
  const narrow = text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET));
  return TWINS.reduce((result, [marks, twin]) => result.replace(marks, twin), narrow);
}

/** The first control character that text has no use for. */
export function controlIn(text: string): string | undefined {
  return isPlain(text) ? undefined : /[^\t -\uffff]/.exec(plainTwin(text))?.[0];
}
