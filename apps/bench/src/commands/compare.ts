import { compareRuns, comparisonView } from "../gate/compare-runs.js";
import type { Limits } from "../gate/judge-change.js";
import { renderView } from "../report/render.js";
import { readRun } from "../store/read-run.js";
import type { OutputFlags } from "./flags.js";
import { EXIT, print, printJson } from "./io.js";

const EXIT_CODES = { passed: EXIT.ok, failed: EXIT.gateFailed, incomplete: EXIT.incomplete };

export async function compare(base: string, next: string, flags: OutputFlags & Limits): Promise<number> {
  const comparison = await compareRuns(readRun(base), readRun(next), flags);
  if (flags.format === "json") await printJson(comparison);
  else await print(await renderView(comparisonView(comparison), flags.format === "markdown" ? "markdown" : "table"));
  return EXIT_CODES[comparison.verdict];
}
