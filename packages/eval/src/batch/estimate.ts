import { createBudget, type Usage } from "@tl/core";
import { extrapolate, rehearser, REHEARSALS, type RunEstimate } from "../run/estimate.js";
import { openLoop, planBatch, type BatchSettings } from "./plan.js";
import type { RowRequest } from "./rows.js";
import { solveRow } from "./solve-row.js";

export interface BatchEstimate extends RunEstimate {
  total: number;
  /** Rows that already have a line. */
  finished: number;
  unreadable: number;
  /** Why the first of those cannot be read. */
  firstProblem?: string;
}

/** Rehearses a sample of the rows that are left, with the simulator in each model's place. Sends and writes nothing. */
export async function estimateBatch(settings: BatchSettings): Promise<BatchEstimate> {
  let sample: RowRequest[] = [];
  let [pending, stride, unreadable] = [0, 1, 0];
  let firstProblem: string | undefined;
  const { total, finished } = await planBatch(settings, (row) => {
    if ("problem" in row) {
      unreadable++;
      firstProblem ??= row.problem;
    } else if (pending++ % stride === 0 && sample.push(row.request) === 2 * REHEARSALS) {
      // The sample stays evenly spread over a file whose length is not yet known.
      sample = sample.filter((_, index) => index % 2 === 0);
      stride *= 2;
    }
  });

  async function rehearse(shareOfRoom: number): Promise<Usage> {
    const { name, options } = settings.loop;
    const wrapModel: typeof options.wrapModel = (model) =>
      model.simulated ? model : rehearser(model, undefined, shareOfRoom);
    const { loop } = openLoop({ name, options: { ...options, wrapModel } });
    const within = createBudget({});
    for (const request of sample) await solveRow(loop, request, { within });
    return within.spent();
  }
  const estimate = await extrapolate(pending, sample.length, rehearse);
  return { ...estimate, total, finished: finished.rows, unreadable, firstProblem };
}
