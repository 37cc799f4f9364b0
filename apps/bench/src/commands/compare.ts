import { compare as compareRuns, type Limits } from "@tl/eval";
import { comparisonPage, comparisonView, toMarkdown } from "@tl/eval/internal";
import type { OutputFlags } from "./flags.js";
import { EXIT, print, printJson } from "./io.js";
import { toTerminal } from "./terminal.js";

const EXIT_CODES = { passed: EXIT.ok, failed: EXIT.gateFailed, incomplete: EXIT.incomplete };

export async function compare(base: string, next: string, flags: OutputFlags & Limits): Promise<number> {
  const { minAccuracy, maxDrop, maxCostRise } = flags;
  const comparison = await compareRuns(base, next, { minAccuracy, maxDrop, maxCostRise });
  if (flags.format === "json") await printJson(comparison);
  else if (flags.format === "html") await print(comparisonPage(comparison, next));
  else await print((flags.format === "markdown" ? toMarkdown : toTerminal)(comparisonView(comparison)));
  return EXIT_CODES[comparison.verdict];
}
