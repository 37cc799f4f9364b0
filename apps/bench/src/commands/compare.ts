import { compare as compareRuns } from "@tl/eval";
import { comparisonPage, comparisonView, readRun, toMarkdown } from "@tl/eval/internal";
import { compareByAgreement, type CompareFlags } from "./agreement.js";
import { print, printJson, VERDICT_EXIT } from "./io.js";
import { toTerminal } from "./terminal.js";

export async function compare(base: string, next: string, flags: CompareFlags): Promise<number> {
  const runs = [readRun(base), readRun(next)] as const;
  if (flags.maxChange !== undefined || runs.some(({ manifest }) => manifest.goldless))
    return compareByAgreement(...runs, flags);
  const { minAccuracy, maxDrop, maxCostRise } = flags;
  const comparison = await compareRuns(base, next, { minAccuracy, maxDrop, maxCostRise });
  if (flags.format === "json") await printJson(comparison);
  else if (flags.format === "html") await print(comparisonPage(comparison, next));
  else await print((flags.format === "markdown" ? toMarkdown : toTerminal)(comparisonView(comparison)));
  return VERDICT_EXIT[comparison.verdict];
}
