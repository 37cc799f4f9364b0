import { resolve } from "node:path";
import { UsageError } from "@tl/core";
import {
  checkConfigName,
  checkModelsCanBeNamed,
  choose,
  configText,
  openTuner,
  readRun,
  reportTuning,
  tune as search,
  tuneView,
  writeAtomically,
  type Goal,
} from "@tl/eval/internal";
import { EXIT, print, printJson, tell } from "./io.js";
import { toTerminal } from "./terminal.js";

export interface TuneFlags {
  out: string;
  within?: number;
  maxCost?: number;
  verify?: string;
  seed?: number;
  json?: boolean;
}

export async function tune(
  dir: string,
  { out, within = 1, maxCost, verify, seed = 0, json }: TuneFlags,
): Promise<number> {
  checkConfigName(out);
  const goal: Goal = maxCost === undefined ? { withinPoints: within } : { maxCostUsd: maxCost };
  const run = readRun(dir);
  checkModelsCanBeNamed(run.manifest, out);
  tell("Rerunning the strategies over the stored replies. No model is called.");
  const tuner = await openTuner(run, verify && resolve(verify));
  if (maxCost !== undefined && !tuner.stored.priced) {
    throw new UsageError("--max-cost needs a price for every model. Use --within, or run again with prices.");
  }
  const tuning = await search(tuner, seed);
  const chosen = choose(tuning.frontier, goal);
  const report = await reportTuning(tuner, tuning, goal, chosen);
  writeAtomically(out, await configText(tuner.stored, chosen.contender.arrangement, out));

  if (json) await printJson(report);
  else await print(toTerminal(tuneView(report)));
  tell(`Wrote ${out}. Load it with --config.`);
  if (report.sources.includes("live"))
    tell("A run does not keep addresses, keys or rate limits. If you gave any, give them again.");
  return EXIT.ok;
}
