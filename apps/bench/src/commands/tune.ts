import { resolve } from "node:path";
import { UsageError } from "@tl/core";
import { writeAtomically } from "../files.js";
import { renderView } from "../report/render.js";
import { readRun } from "../store/read-run.js";
import { reportTuning, tuneView } from "../tune/report.js";
import { choose, openTuner, tune as search, type Goal } from "../tune/tuner.js";
import { checkConfigName, checkModelsCanBeNamed, configText } from "../tune/write-config.js";
import { EXIT, print, printJson, tell } from "./io.js";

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
  else await print(await renderView(tuneView(report), "table"));
  tell(`Wrote ${out}. Load it with --config.`);
  if (report.sources.includes("live"))
    tell("A run does not keep addresses, keys or rate limits. If you gave any, give them again.");
  return EXIT.ok;
}
