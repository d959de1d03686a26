/** A thread of the pool: it answers batches in the order in which they come. */

import { parentPort, workerData } from "node:worker_threads";
import { answerBatch } from "./batch/answer.ts";
import type { Job } from "./command.ts";

parentPort?.on("message", (jobs: Job[]) => {
  const batch = answerBatch(jobs, workerData);
  const buffers = batch.answers.flatMap((answer) => ("output" in answer ? [answer.output.buffer as ArrayBuffer] : []));
  parentPort?.postMessage(batch, buffers);
});
parentPort?.postMessage("ready");
