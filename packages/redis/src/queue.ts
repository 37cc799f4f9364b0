import { Queue, QueueEvents, Worker, type JobsOptions } from "bullmq";
import type { Connection } from "./connection.js";

interface QueueOptions {
  /** Batches and workers that give the same name work together. */
  name: string;
  /** Trouble that BullMQ gets over by itself, such as a lost connection. */
  onError: (error: Error) => void;
}

/** What a worker returned, or why BullMQ gave the job up. */
type JobEnd = { value: unknown } | { failure: string };

export interface JobQueue {
  /**
   * Adds a job, unless one has this id, and waits for its end. Once `withdraw` fires, a job that no worker has begun is
   * taken back, and there is no end.
   */
  run(id: string, data: object, withdraw: AbortSignal): Promise<JobEnd | undefined>;
  /** A job's end is kept until this is called, so that it outlives a crash of the process that waits for it. */
  forget(id: string): Promise<void>;
  /** Undefined where Redis does not list its clients. */
  workers(): Promise<number | undefined>;
  close(): void;
}

const PREFIX = "tl:queue";
/** For the ends of a batch that was killed and never resumed. */
const KEEP = { age: 7 * 86_400 };
const JOB: JobsOptions = {
  attempts: 8,
  backoff: { type: "exponential", delay: 500 },
  removeOnComplete: KEEP,
  removeOnFail: KEEP,
};
/** Events can be missed, and Redis can lose a job, so each waiting job is also looked up this often. */
const LOOK_MS = 15_000;

export async function openQueue(connection: Connection, { name, onError }: QueueOptions): Promise<JobQueue> {
  const client = connection.patientClient();
  const options = { connection: client, prefix: PREFIX };
  const report = (error: unknown): void => onError(connection.explain(error));
  const queue = new Queue(name, { ...options, defaultJobOptions: JOB }).on("error", report);
  const events = new QueueEvents(name, options).on("error", report);
  const waiting = new Map<string, (end?: JobEnd) => void>();
  events.on("completed", ({ jobId, returnvalue }) => waiting.get(jobId)?.({ value: returnvalue }));
  events.on("failed", ({ jobId }) => waiting.get(jobId)?.());
  events.on("duplicated", ({ jobId }) => waiting.get(jobId)?.());
  await Promise.all([queue.waitUntilReady(), events.waitUntilReady()]);

  async function run(id: string, data: object, withdraw: AbortSignal): Promise<JobEnd | undefined> {
    let wake: (end?: JobEnd) => void = () => undefined;
    const look = (): void => wake();
    const timer = setInterval(look, LOOK_MS).unref();
    withdraw.addEventListener("abort", look);
    waiting.set(id, (end) => wake(end));
    try {
      for (let isNew = true; ; isNew = false) {
        const news = new Promise<JobEnd | undefined>((resolve) => (wake = resolve));
        const state = isNew ? "unknown" : await queue.getJobState(id);
        const job = state === "completed" || state === "failed" ? await queue.getJob(id) : undefined;
        if (job) return state === "completed" ? { value: job.returnvalue } : { failure: job.failedReason };
        if (withdraw.aborted && (isNew || (state !== "active" && (await queue.remove(id)) === 1))) return undefined;
        if (state === "unknown") await queue.add("row", data, { jobId: id });
        const end = await news;
        if (end) return end;
      }
    } catch (error) {
      throw connection.explain(error);
    } finally {
      clearInterval(timer);
      withdraw.removeEventListener("abort", look);
      waiting.delete(id);
    }
  }

  return {
    run,
    forget: (id) => queue.remove(id).then(() => undefined, report),
    workers: () => queue.getWorkersCount().catch(() => undefined),
    close() {
      // Not awaited, since these would wait for a Redis that is down.
      void Promise.allSettled([events.close(), queue.close()]);
      client.disconnect();
    },
  };
}

export interface WorkerOptions extends QueueOptions {
  concurrency: number;
  /** BullMQ tries a job again if this rejects. */
  work: (data: unknown) => Promise<unknown>;
}

export interface RunningWorker {
  /** Takes no more jobs, and resolves when those under way have ended. */
  drain(): Promise<void>;
  /** Leaves the jobs under way to be found stalled, and done by another worker. */
  abort(): void;
}

export function startWorker(
  connection: Connection,
  { name, concurrency, work, onError }: WorkerOptions,
): RunningWorker {
  const client = connection.patientClient();
  const worker = new Worker(name, (job) => work(job.data), {
    connection: client,
    prefix: PREFIX,
    concurrency,
    lockDuration: 15_000,
    lockRenewTime: 5000,
    stalledInterval: 5000,
    runRetryDelay: 1000,
    // A row is not to blame for the restarts that it meets, but one that kills every worker must end.
    maxStalledCount: 5,
  }).on("error", (error) => onError(connection.explain(error)));
  let abort: () => void;
  const aborted = new Promise<void>((resolve) => (abort = resolve));
  return {
    drain: () => Promise.race([worker.close(), aborted]).finally(() => client.disconnect()),
    abort: () => abort(),
  };
}
