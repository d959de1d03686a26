/** The kernel's exports. src/search/kernel/instance.ts describes them from the host's side. */

import { fillPairTables } from "./pairs";
import { fillEndings } from "./text";

export { abandon, oldestJob } from "./lanes";
export { BATCH, CAPACITY, FRAME, JOB, JOBS, PROBLEMS, SOLUTIONS, STATUSES, TEXT } from "./layout";
export { begin, listedCount, run } from "./search";
export { countPlainLines, readLines, writeLines } from "./text";

fillPairTables();
fillEndings();
