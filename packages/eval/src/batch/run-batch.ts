import { once, setMaxListeners } from "node:events";
import type { Failure, SolveOptions } from "@tl/core";
import { invalid, type RowKey } from "./line.js";
import { lockOutput, openOutput, type Output } from "./output.js";
import { planBatch, type BatchPlan, type BatchSettings } from "./plan.js";
import { readBatchRows, type RowRequest } from "./rows.js";
import { solveRow, type Attempt } from "./solve-row.js";
import { storedBudget } from "./state.js";

/** Where rows are solved: in this process, or by workers. */
export interface Solver {
  /** Undefined if `stopping` fired before the row was begun. */
  solve(key: RowKey, request: RowRequest, stopping: AbortSignal): Promise<Attempt | undefined>;
  /** The row's line has been written. */
  written?(key: RowKey): Promise<void>;
  close?(): void;
}

export interface BatchProgress {
  total: number;
  /** Rows with a line, those of earlier runs included. */
  finished: number;
  failed: number;
  /** Answered with fewer calls than the loop would have made, for want of room under the cap. */
  cutShort: number;
  /** Of those lines. Null when one's cost is unknown. */
  costUsd: number | null;
  simulated: boolean;
}

export interface BatchOptions extends BatchSettings, Pick<SolveOptions, "onEvent"> {
  /** Rows under way at once. */
  concurrency: number;
  /** On all runs of this batch together. */
  maxCostUsd?: number;
  /** Default: this process. */
  solver?: (plan: BatchPlan) => Solver;
  /** Called once the input has been found readable, if there is a row to run. */
  prepare?: (signal?: AbortSignal) => Promise<void>;
  /** No more rows are begun, and those under way finish. */
  drain?: AbortSignal;
  /** Rows under way are abandoned. */
  abort?: AbortSignal;
  onProgress?: (progress: BatchProgress) => void;
}

export interface BatchEnd extends BatchProgress {
  /** Why rows are left. */
  stopped?: Failure;
}

function inProcess({ loop, state }: BatchPlan, { out, maxCostUsd, abort, onEvent }: BatchOptions): Solver {
  const within = storedBudget(out, state, maxCostUsd);
  return {
    solve: (_key, request) => solveRow(loop, request, { within, signal: abort, onEvent }),
    close: () => within.close(),
  };
}

async function runRows(plan: BatchPlan, solver: Solver, output: Output, options: BatchOptions): Promise<BatchEnd> {
  const { total, finished } = plan;
  const { concurrency, drain, abort, onProgress } = options;
  const progress = (): BatchProgress => {
    const { rows, failed, cutShort, costUsd, simulated } = finished;
    return { total, finished: rows, failed, cutShort, costUsd, simulated };
  };
  const ending = new AbortController();
  const stopping = AbortSignal.any([ending.signal, ...[drain, abort].flatMap((signal) => signal ?? [])]);
  setMaxListeners(0, stopping);
  const rows = readBatchRows(options);
  let stopped: Failure | undefined;
  const faults: unknown[] = [];

  /** Several of these draw on the one reader, so no more of the file is held than is under way. */
  async function takeRows(): Promise<void> {
    for await (const row of rows) {
      const { key } = row;
      if (stopping.aborted) return;
      if (finished.has(key.row)) continue;
      const attempt =
        "problem" in row ? { outcome: invalid(row.problem) } : await solver.solve(key, row.request, stopping);
      if (attempt && "stop" in attempt) {
        stopped ??= attempt.stop;
        ending.abort();
      } else if (attempt) {
        output.add({ id: key.id, row: key.row, ...attempt.outcome, inputHash: key.inputHash });
        onProgress?.(progress());
        await solver.written?.(key);
      }
    }
  }

  const onFault = (error: unknown): void => {
    if (!abort?.aborted) faults.push(error);
    ending.abort();
  };
  onProgress?.(progress());
  const takers = Promise.all(Array.from({ length: concurrency }, () => takeRows().catch(onFault)));
  // Workers keep what they finish, so an abort waits neither for them nor for a queue that is down.
  await (options.solver && abort ? Promise.race([takers, abort.aborted || once(abort, "abort")]) : takers);
  if (faults.length > 0) throw faults[0];
  return { ...progress(), stopped };
}

const unlessAborted = (signal?: AbortSignal) => (error: unknown) => {
  if (!signal?.aborted) throw error;
};

/** Runs a loop over every row that has no line in `out` yet, and appends a line for each as it finishes. */
export async function runBatch(options: BatchOptions): Promise<BatchEnd> {
  const lock = await lockOutput(options.out);
  let output: Output | undefined;
  let solver: Solver | undefined;
  try {
    const plan = await planBatch(options);
    // Workers count in Redis, so what they spent is known here only by their lines.
    if (!options.solver) plan.state.committedUsd = Math.max(plan.state.committedUsd, plan.finished.costUsd ?? 0);
    if (plan.finished.rows < plan.total) await options.prepare?.(options.drain).catch(unlessAborted(options.drain));
    output = await openOutput(options.out, plan, lock, options.retryFailed);
    solver = options.solver?.(plan) ?? inProcess(plan, options);
    return await runRows(plan, solver, output, options);
  } finally {
    solver?.close?.();
    output?.close();
    await lock.release();
  }
}
