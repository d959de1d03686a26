/** The fields of one line of a spreadsheet. */

import { quotedFields } from "./csv.ts";

const DELIMITERS = ["\t", ";", ","];

/** The delimiter that stands most often outside quotes, if it makes at least so many fields. */
export function delimiterOf(text: string, fewestFields: number): string | undefined {
  if (!/[\t;,]/.test(text)) return undefined;
  const bare = text.replace(/"[^"]*"/g, "");
  const counts = DELIMITERS.map((delimiter) => bare.split(delimiter).length);
  const most = Math.max(...counts);
  return most >= fewestFields ? DELIMITERS[counts.indexOf(most)] : undefined;
}

/** The fields, without their quotes and the spaces around them. */
export function fieldsOf(text: string, delimiter: string): string[] {
  const fields = text.includes('"') ? quotedFields(text, delimiter) : text.split(delimiter);
  return fields.map((field) => field.trim());
}

/** A table's cell without the dress that Markdown or a number format gives it: `**5**`, `'5'`, `5.0`, `5E+00`. */
export function undressed(field: string): string {
  if (field.length < 2) return field.trim();
  const bare = field
    .replace(/&nbsp;|\\(?=\W|_)/g, "")
    .trim()
    .replace(/^(\*{1,3}|_{1,2}|[`'])(\w{1,2}|[.?-]?)\1$/, (whole, mark, inner) =>
      inner || mark === "'" ? inner : whole,
    );
  const isNumber = /^-?\d\d?([.,]\d+)?(e[-+]?\d+)?$/i.test(bare) && /[.,e]/i.test(bare);
  const number = isNumber ? Number(bare.replace(",", ".")) : Number.NaN;
  return Number.isInteger(number) ? String(number) : bare;
}
