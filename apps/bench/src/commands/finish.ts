import { checkFloor, renderReport, reportView, saveReports, summarize, type Run } from "@tl/eval/internal";
import { finishByAgreement } from "./agreement.js";
import type { OutputFlags } from "./flags.js";
import { EXIT, print, tell } from "./io.js";
import { toTerminal } from "./terminal.js";

/** Prints a run's report and applies its gate. Gives the exit code. */
export async function finish(run: Run, flags: OutputFlags, { save = false }: { save?: boolean } = {}): Promise<number> {
  if (run.manifest.goldless) return finishByAgreement(run, flags, save);
  const report = await summarize(run);
  if (save) await saveReports(run, report);
  await print(flags.format === "table" ? toTerminal(reportView(report)) : renderReport(run, report, flags.format));
  if (!report.complete) return EXIT.incomplete;
  if (flags.minAccuracy === undefined) return EXIT.ok;
  const { passed, lines } = checkFloor(report, flags.minAccuracy);
  lines.forEach(tell);
  return passed ? EXIT.ok : EXIT.gateFailed;
}
