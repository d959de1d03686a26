/** The kernel's exports. src/search/kernel/instance.ts describes them from the host's side. */

import { fillPairTables } from "./pairs";
import { fillEndings } from "./text";

export { BATCH, CAPACITY, FRAME, JOB, JOBS, PROBLEMS, SOLUTION, SOLUTIONS, STATUSES, TEXT } from "./layout";
export { abandon, begin, listedCount, oldestJob, run } from "./search";
export { countPlainLines, readLines, writeLines } from "./text";

fillPairTables();
fillEndings();
