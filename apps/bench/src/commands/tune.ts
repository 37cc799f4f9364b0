import { tune as tuneRun, type TuneOptions } from "@tl/eval";
import { saveTunePage, tuneView } from "@tl/eval/internal";
import { EXIT, print, printJson, tell } from "./io.js";
import { toTerminal } from "./terminal.js";

export interface TuneFlags {
  out: string;
  within?: number;
  maxCost?: number;
  match?: string;
  maxLatency?: TuneOptions["maxLatency"];
  verify?: string;
  seed?: number;
  json?: boolean;
}

export async function tune(dir: string, { within, maxCost, json, ...options }: TuneFlags): Promise<number> {
  tell("Rerunning the strategies over the stored replies. No model is called.");
  const report = await tuneRun(dir, { ...options, withinPoints: within, maxCostUsd: maxCost });
  if (json) await printJson(report);
  else await print(toTerminal(tuneView(report)));
  tell(`Wrote ${options.out}. Load it with --config.`);
  tell(`Chart: ${await saveTunePage(report, options.out)}`);
  if (report.sources.includes("live"))
    tell("A run does not keep addresses, keys or rate limits. If you gave any, give them again.");
  return EXIT.ok;
}
