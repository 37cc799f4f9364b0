import { UsageError } from "@tl/core";
import type { Limits } from "@tl/eval";
import {
  agreementView,
  compareAgreement,
  isGoldless,
  needsGolds,
  renderAgreement,
  saveFormats,
  summarizeAgreement,
  type AgreementReport,
  type Run,
  type RunOptions,
} from "@tl/eval/internal";
import type { OutputFlags } from "./flags.js";
import { print, VERDICT_EXIT, warn } from "./io.js";
import { toTerminal } from "./terminal.js";

export interface CompareFlags extends OutputFlags, Limits {
  maxChange?: number;
}

/** Before anything is spent: the answers may only be under a heading that is not known. */
export function checkGolds(options: RunOptions, { minAccuracy }: OutputFlags): void {
  if (!isGoldless(options)) return;
  const { name } = options.dataset;
  if (options.judge) throw needsGolds("--judge", name);
  if (minAccuracy !== undefined) throw needsGolds("--min-accuracy", name);
  warn(`${name} has no answer column, so this reports agreement. If it has answers, name them with --answer-column.`);
}

async function show(report: AgreementReport, { format }: OutputFlags): Promise<number> {
  await print(format === "table" ? toTerminal(agreementView(report)) : renderAgreement(report, format));
  return VERDICT_EXIT[report.verdict];
}

export async function finishByAgreement(run: Run, flags: OutputFlags, save: boolean): Promise<number> {
  if (flags.minAccuracy !== undefined) throw needsGolds("--min-accuracy", run.dir);
  const report = await summarizeAgreement(run);
  if (save) await saveFormats(run.dir, (format) => renderAgreement(report, format));
  return show(report, flags);
}

export async function compareByAgreement(base: Run, next: Run, flags: CompareFlags): Promise<number> {
  if (flags.minAccuracy !== undefined || flags.maxDrop !== undefined) {
    const cause = flags.maxChange === undefined ? "These runs have no right answers" : "--max-change ignores the golds";
    throw new UsageError(`${cause}, so --min-accuracy and --max-drop cannot apply. Gate on --max-change alone.`);
  }
  return show(await compareAgreement(base, next, flags), flags);
}
