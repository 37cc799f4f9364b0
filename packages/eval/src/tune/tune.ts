import { resolve } from "node:path";
import { UsageError } from "@tl/core";
import { z } from "zod";
import { checkOptions } from "../check-options.js";
import { writeAtomically } from "../files.js";
import { readRun } from "../store/read-run.js";
import { reportTuning, type TuneReport } from "./report.js";
import { choose, openTuner, searchFrontier } from "./tuner.js";
import { checkConfigName, checkModelsCanBeNamed, configText } from "./write-config.js";

export interface TuneOptions {
  /** The config to write: `.json`, or `.ts` with static imports. Default: none. */
  out?: string;
  /** Choose the cheapest loop within this many points of the best. Default 1. */
  withinPoints?: number;
  /** Instead, choose the best loop under this mean cost a question. */
  maxCostUsd?: number;
  /** The path of the module that exports the run's verifier, if it had one. */
  verify?: string;
  /** Decides which questions are held out. Default 0. */
  seed?: number;
}

const OPTIONS = {
  out: z.string().optional(),
  withinPoints: z.number().min(0).max(100).optional(),
  maxCostUsd: z.number().nonnegative().optional(),
  verify: z.string().optional(),
  seed: z.int().optional(),
};

/** Searches the replies of the finished run in `dir` for a cheaper or better loop. Calls no model. */
export async function tune(dir: string, options: TuneOptions = {}): Promise<TuneReport> {
  checkOptions("tune", options, OPTIONS);
  const { out, withinPoints, maxCostUsd, verify, seed = 0 } = options;
  if (withinPoints !== undefined && maxCostUsd !== undefined)
    throw new UsageError("Give either withinPoints or maxCostUsd, not both.");
  if (out !== undefined) checkConfigName(out);
  const run = readRun(dir);
  if (out) checkModelsCanBeNamed(run.manifest, out);
  const tuner = await openTuner(run, verify && resolve(verify));
  if (maxCostUsd !== undefined && !tuner.stored.priced) {
    throw new UsageError("--max-cost needs a price for every model. Use --within, or run again with prices.");
  }
  const goal = maxCostUsd === undefined ? { withinPoints: withinPoints ?? 1 } : { maxCostUsd };
  const tuning = await searchFrontier(tuner, seed);
  const chosen = choose(tuning.frontier, goal);
  const report = await reportTuning(tuner, tuning, goal, chosen);
  if (out) writeAtomically(out, await configText(tuner.stored, chosen.contender.arrangement, out));
  return report;
}
