/** Apart from the rest, so that the command loads the CSV library only when it meets a quote. */

import Papa from "papaparse";

export function quotedFields(text: string, delimiter: string): string[] {
  // People put a space after the delimiter, and CSV knows a quote only at the very start of a field.
  const tight = text.split(delimiter).map((part) => part.replace(/^ +"/, '"'));
  return Papa.parse<string[]>(tight.join(delimiter), { delimiter, newline: "\n" }).data[0];
}
