import { compareRuns, comparisonView, readRun, toMarkdown, type Limits } from "@tl/eval/internal";
import type { OutputFlags } from "./flags.js";
import { EXIT, print, printJson } from "./io.js";
import { toTerminal } from "./terminal.js";

const EXIT_CODES = { passed: EXIT.ok, failed: EXIT.gateFailed, incomplete: EXIT.incomplete };

export async function compare(base: string, next: string, flags: OutputFlags & Limits): Promise<number> {
  const comparison = await compareRuns(readRun(base), readRun(next), flags);
  if (flags.format === "json") await printJson(comparison);
  else await print((flags.format === "markdown" ? toMarkdown : toTerminal)(comparisonView(comparison)));
  return EXIT_CODES[comparison.verdict];
}
