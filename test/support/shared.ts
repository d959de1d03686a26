/** The public data sets, which are kept beside the repository or where `NINEFOLD_SHARED` points. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = process.env.NINEFOLD_SHARED ?? fileURLToPath(new URL("../../../shared", import.meta.url));

export const sharedPath = (path) => join(ROOT, path);

export const sharedLines = (path) => readFileSync(sharedPath(path), "utf8").split("\n").filter(Boolean);

export const sharedRecords = (path) => sharedLines(path).map((line) => JSON.parse(line));

/** The rows of a tab-separated file, keyed by its header. */
export function sharedTable(path) {
  const [header, ...rows] = sharedLines(path).map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}
