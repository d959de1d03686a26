/** Our side of the variants benchmark. It speaks the protocol that a peer must: see docs/variants.md. */

import { createInterface } from "node:readline";
import { solve } from "../../src/api/solve.ts";

for await (const line of createInterface({ input: process.stdin })) {
  const record = JSON.parse(line);
  const start = performance.now();
  const { status, solution } = solve(record, { timeout: 600 });
  console.log(JSON.stringify({ status, solution, seconds: (performance.now() - start) / 1000 }));
}
