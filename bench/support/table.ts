/** Results as Markdown, ready for the docs. */

import { cpus } from "node:os";

/** The first column is set left and the others right. */
export function printTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const texts = [header, ...rows].map((row) => row.map(String));
  const widths = header.map((_, column) => Math.max(3, ...texts.map((row) => row[column].length)));
  const rule = widths.map((width, column) => (column === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  for (const row of texts.toSpliced(1, 0, rule)) {
    const cells = row.map((text, column) => (column === 0 ? text.padEnd(widths[0]) : text.padStart(widths[column])));
    console.log(`| ${cells.join(" | ")} |`);
  }
}

/** A measured number to three significant digits, such as `1,230,000` or `0.0456`. */
export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function describeMachine(): string {
  const processors = cpus();
  return `${processors[0]?.model ?? process.arch}, ${processors.length} cores, Node ${process.versions.node}`;
}
