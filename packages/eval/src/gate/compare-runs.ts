import { count, plural } from "@tl/viewer/text";
import { z } from "zod";
import { checkOptions } from "../check-options.js";
import { differenceText, dollars, percent, points, pValue } from "../report/format.js";
import type { Section, View } from "../report/view.js";
import { readRun } from "../store/read-run.js";
import { judgeChanges, type Change, type Limits, type Side } from "./judge-change.js";
import { pairRuns } from "./pair-runs.js";

export interface Comparison {
  version: 1;
  /** An incomplete run neither passes nor fails: its missing questions could change the verdict. */
  verdict: "passed" | "failed" | "incomplete";
  changes: Change[];
  warnings: string[];
}

const share = z.number().min(0).max(1).optional();
const LIMITS = { minAccuracy: share, maxDrop: share, maxCostRise: z.number().nonnegative().optional() };

/** Fails the run in `nextDir` if its loop is significantly less accurate than the base's, or passes a limit. */
export async function compare(baseDir: string, nextDir: string, limits: Limits = {}): Promise<Comparison> {
  checkOptions("compare", limits, LIMITS);
  const [base, next] = [readRun(baseDir), readRun(nextDir)];
  const { pairings, incomplete } = await pairRuns(base, next);
  const changes = judgeChanges(pairings, limits);
  const [before, after] = [base.manifest, next.manifest];
  const warnings = [
    ...incomplete.map((dir) => `${dir} has unfinished questions. Run its command again to finish it.`),
    before.dataset.digest !== after.dataset.digest && "The datasets differ: only the questions in both are compared.",
    before.repeats !== after.repeats && "The repeats differ: only those in both runs are compared.",
    before.grading !== after.grading && `The grading differs: ${before.grading}, then ${after.grading}.`,
  ].filter((warning) => typeof warning === "string");
  const failed = changes.some(({ failures }) => failures.length > 0);
  return {
    version: 1,
    verdict: incomplete.length > 0 ? "incomplete" : failed ? "failed" : "passed",
    changes,
    warnings,
  };
}

export function comparisonView({ verdict, changes, warnings }: Comparison): View {
  return { title: `Gate ${verdict}`, sections: changes.map(changeSection), notes: warnings };
}

export function detectableWords(questions: number, drop: number): string {
  if (drop >= 1) return `${plural(questions, "question")} cannot reliably detect any drop.`;
  return `${plural(questions, "question")} can detect a drop of about ${points(drop)} points or more (80% power at the 5% level).`;
}

function changeSection({ base, next, questions, difference, p, detectableDrop, failures }: Change): Section {
  const row = (label: string, { accuracy, costUsd, tokens }: Side): string[] => [
    label,
    percent(accuracy),
    count(tokens),
    dollars(costUsd),
  ];
  return {
    heading: [...new Set([base, next].map(({ model, source }) => `${model} (${source})`))].join(" to "),
    summary: failures.map((failure) => `Failed: ${failure}.`),
    table: [["Loop", "Accuracy", "Tokens", "Cost"], row("base", base), row("new", next)],
    details: [
      `Change in points: ${differenceText(difference)}; p ${pValue(p)} for a drop.`,
      detectableWords(questions, detectableDrop),
    ],
  };
}
