import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import type { Run } from "../../index.ts";
import type { Job, Settings } from "../command.ts";
import { type AnsweredBatch, RUN_ROOM_BYTES } from "./answer.ts";

/** One batch in hand and two waiting keep a worker busy while the main thread is. */
const BATCHES_PER_WORKER = 3;

/** Workers make short-lived garbage only, so a small nursery costs no time and keeps memory flat. */
const NURSERY_MEGABYTES = 8;

/** What a worker is sent. */
export interface Errand {
  readonly jobs: readonly Job[];
  readonly room?: Uint8Array<ArrayBuffer>;
}

/** A run is a view of a larger chunk, all of which would be cloned. */
const ownCopy = (job: Job): Job => (job.kind === "run" ? { ...job, bytes: new Uint8Array(job.bytes) } : job);

interface Member {
  readonly worker: Worker;
  isReady: boolean;
  /** Who waits for each batch that the worker has, oldest first. */
  readonly waiting: ((batch: AnsweredBatch) => void)[];
}

/** Worker threads that answer batches. */
export class Pool {
  readonly #members: Member[] = [];
  readonly #settings: Settings;
  readonly #onReady: () => void;
  readonly #onFailure: (error: Error) => void;
  readonly #spare: ArrayBuffer[] = [];
  #isClosed = false;

  constructor(settings: Settings, onReady: () => void, onFailure: (error: Error) => void) {
    this.#settings = settings;
    this.#onReady = onReady;
    this.#onFailure = onFailure;
  }

  get isStarted(): boolean {
    return this.#members.length > 0;
  }

  get isReady(): boolean {
    return this.#members.some((member) => member.isReady);
  }

  async growTo(size: number): Promise<void> {
    if (this.#members.length >= size) return;
    const { Worker } = await import("node:worker_threads");
    while (this.#members.length < size) {
      const worker = new Worker(join(__dirname, "worker.js"), {
        workerData: this.#settings,
        resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MEGABYTES },
      });
      const member: Member = { worker, isReady: false, waiting: [] };
      worker.on("message", (message: AnsweredBatch | "ready") => {
        member.isReady = true;
        if (message === "ready") this.#onReady();
        else member.waiting.shift()?.(message);
      });
      worker.on("error", (error) => this.#fail(error.message));
      worker.on("exit", (code) => this.#fail(`exit code ${code}`));
      this.#members.push(member);
    }
  }

  /** Hands the jobs to the least busy worker, or returns false if all are full. Slow jobs do not queue behind others. */
  offer(jobs: readonly Job[], areSlow: boolean, onAnswered: (batch: AnsweredBatch) => void): boolean {
    const mostWaiting = areSlow ? 1 : BATCHES_PER_WORKER;
    const free = this.#members.filter((member) => member.isReady && member.waiting.length < mostWaiting);
    const [member] = free.sort((a, b) => a.waiting.length - b.waiting.length);
    if (member === undefined) return false;
    const [first] = jobs;
    const errand: Errand =
      jobs.length === 1 && first.kind === "run" ? this.#withRoom(first) : { jobs: jobs.map(ownCopy) };
    member.waiting.push(onAnswered);
    member.worker.postMessage(errand, errand.room ? [errand.room.buffer] : []);
    return true;
  }

  /** Takes back the memory of a batch that has been written, since fresh memory costs a tenth of an easy run. */
  recycle({ answers: [first] }: AnsweredBatch): void {
    if ("output" in first && first.output.buffer.byteLength === 2 * RUN_ROOM_BYTES) {
      this.#spare.push(first.output.buffer as ArrayBuffer);
    }
  }

  /** One buffer goes to the worker and back, with the run in its first half and the answers in its second. */
  #withRoom(run: Job & Run): Errand {
    if (run.bytes.length > RUN_ROOM_BYTES) return { jobs: [ownCopy(run)] };
    const buffer = this.#spare.pop() ?? new ArrayBuffer(2 * RUN_ROOM_BYTES);
    const bytes = new Uint8Array(buffer, 0, run.bytes.length);
    bytes.set(run.bytes);
    return { jobs: [{ ...run, bytes }], room: new Uint8Array(buffer, RUN_ROOM_BYTES) };
  }

  close(): void {
    this.#isClosed = true;
    for (const { worker } of this.#members) void worker.terminate();
  }

  #fail(cause: string): void {
    if (!this.#isClosed) this.#onFailure(new Error(`a worker thread died (${cause}); the output stops here`));
  }
}
