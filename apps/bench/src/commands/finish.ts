import {
  belowMinimum,
  detectableDrop,
  detectableWords,
  percent,
  renderReport,
  reportView,
  saveReports,
  summarize,
  type ArmReport,
  type Report,
  type Run,
} from "@tl/eval/internal";
import type { OutputFlags } from "./flags.js";
import { EXIT, print, tell } from "./io.js";
import { toTerminal } from "./terminal.js";

/** Prints a run's report and applies its gate. Gives the exit code. */
export async function finish(run: Run, flags: OutputFlags, { save = false }: { save?: boolean } = {}): Promise<number> {
  const report = await summarize(run);
  if (save) await saveReports(run, report);
  await print(flags.format === "table" ? toTerminal(reportView(report)) : renderReport(run, report, flags.format));
  if (!report.complete) return EXIT.incomplete;
  const { minAccuracy } = flags;
  if (minAccuracy === undefined) return EXIT.ok;
  const passes = report.models.map((arm) => passesMinimum(arm, report, minAccuracy));
  return passes.every(Boolean) ? EXIT.ok : EXIT.gateFailed;
}

function passesMinimum(
  { model, source, rows, finished }: ArmReport,
  { repeats }: Report,
  minAccuracy: number,
): boolean {
  const { value, low, high } = rows.at(-1)?.accuracy ?? {};
  if (value === undefined || low === undefined || high === undefined) return true;
  const failure = belowMinimum(value, { minAccuracy });
  const verdict = failure ?? `accuracy ${percent(value)} meets the minimum of ${percent(minAccuracy)}`;
  tell(`Gate ${failure ? "failed" : "passed"} for ${model} (${source}): ${verdict}.`);
  // With one run there are no pairs to go by, so assume that a second would be as noisy and independent of it.
  const variance = 2 * ((high - low) / 4) ** 2;
  tell(`Between two runs, ${detectableWords(finished / repeats, detectableDrop(variance, finished))}`);
  return !failure;
}
