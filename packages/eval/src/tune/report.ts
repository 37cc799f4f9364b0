import { count, plural } from "@tl/viewer/text";
import { accuracyText, datasetTitle, differenceText, dollars, percent } from "../report/format.js";
import type { View } from "../report/view.js";
import { accuracyInterval, differenceInterval, type Cluster, type Estimate } from "../stats/intervals.js";
import type { Source } from "../store/records.js";
import { describe } from "./loop-config.js";
import type { Point } from "./search.js";
import type { StoredRun } from "./stored-run.js";
import { measure, type Goal, type Measured, type Tuner, type Tuning } from "./tuner.js";

/** A loop's figures on the held-out questions. */
export interface Row {
  loop: string;
  /** On the questions that chose it, so too high. */
  searchAccuracy: number;
  accuracy: Estimate;
  /** Against the best single strategy. */
  difference: Estimate;
  /** A mean per question. */
  cost: number;
}

export interface TuneReport {
  version: 1;
  dataset: string;
  sources: Source[];
  goal: Goal;
  costUnit: "usd" | "tokens";
  tried: number;
  searchedQuestions: number;
  /** Their ids. */
  heldOut: string[];
  frontier: Row[];
  bestSingle: Row;
  chosen: Row;
  /** The chosen loop on every question, which is what a run of the config on this dataset is to be compared with. */
  wholeRun: { accuracy: number; cost: number };
  warnings: string[];
}

const clusters = (measured: readonly Measured[][]): Cluster[] =>
  measured.map((repeats) => ({ sum: repeats.filter(({ correct }) => correct).length, size: repeats.length }));

export function meansOf(measured: readonly Measured[][]): { accuracy: number; cost: number } {
  const all = measured.flat();
  const spent = all.reduce((sum, { cost }) => sum + cost, 0);
  return { accuracy: all.filter(({ correct }) => correct).length / all.length, cost: spent / all.length };
}

export async function reportTuning(tuner: Tuner, tuning: Tuning, goal: Goal, chosen: Point): Promise<TuneReport> {
  const { stored, parts, skipped } = tuner;
  const { heldOut, searched, tried } = tuning;
  const showModels = new Set(parts.map(({ spec }) => spec.model.join())).size > 1;
  const showNames = !showModels || new Set(parts.map(({ spec }) => JSON.stringify([spec.use, spec.options]))).size > 1;
  const base = clusters(await measure(tuner, tuning.bestSingle.contender, heldOut));

  async function rowOf({ contender, accuracy: searchAccuracy }: Point): Promise<Row> {
    const measured = await measure(tuner, contender, heldOut);
    const own = clusters(measured);
    return {
      loop: describe(contender.arrangement, showModels, showNames),
      searchAccuracy,
      accuracy: accuracyInterval(own),
      difference: differenceInterval(own.map(({ sum, size }, i) => ({ sum: sum - (base[i]?.sum ?? 0), size }))),
      cost: meansOf(measured).cost,
    };
  }
  const frontier: Row[] = [];
  for (const point of tuning.frontier) frontier.push(await rowOf(point));
  const chosenRow = frontier[tuning.frontier.indexOf(chosen)] as Row;
  return {
    version: 1,
    dataset: stored.manifest.dataset.name,
    goal,
    tried,
    frontier,
    sources: [...new Set(stored.manifest.arms.map(({ source }) => source))],
    costUnit: stored.priced ? "usd" : "tokens",
    searchedQuestions: searched.length,
    heldOut: heldOut.flatMap(([first = 0]) => stored.trials[first]?.question.id ?? []),
    bestSingle: await rowOf(tuning.bestSingle),
    chosen: chosenRow,
    wholeRun: meansOf(await measure(tuner, chosen.contender, [...searched, ...heldOut])),
    warnings: [...skipped, ...warningsOf(stored, goal, chosenRow)],
  };
}

function warningsOf({ manifest, ungraded }: StoredRun, goal: Goal, chosen: Row): string[] {
  const warnings: string[] = [];
  if ("maxCostUsd" in goal && chosen.cost > goal.maxCostUsd) {
    warnings.push("On the held-out questions the choice costs more than --max-cost. Lower it to leave a margin.");
  }
  if (ungraded > 0 && /judge|grader/.test(manifest.grading)) {
    warnings.push(
      `${plural(ungraded, "answer")} that only a smaller vote gives went by the gold, not by ${manifest.grading}. That may understate small votes.`,
    );
  }
  return warnings;
}

export function tuneView(report: TuneReport): View {
  const { goal, frontier, chosen, bestSingle, wholeRun, sources } = report;
  const priced = report.costUnit === "usd";
  const costText = (cost: number): string => (priced ? dollars(cost) : `${count(cost)} tokens`);
  const figures = ({ accuracy, cost }: Row): string => `${accuracyText(accuracy)} at ${costText(cost)} a question`;
  const aim =
    "withinPoints" in goal
      ? `the cheapest within ${goal.withinPoints} point${goal.withinPoints === 1 ? "" : "s"} of the best`
      : `the best under ${dollars(goal.maxCostUsd)} a question`;
  const label = (row: Row, index: number): string => `${row === chosen ? "*" : " "} ${index + 1}`;

  const section = {
    heading: `Frontier (${sources.join(", ")})`,
    summary: [
      `Tried ${plural(report.tried, "loop")} on ${plural(report.searchedQuestions, "question")}, and measured the frontier on the other ${count(report.heldOut.length)}.`,
    ],
    table: [
      ["Loop", "In search", "Held out", "Against best single", priced ? "Cost" : "Tokens"],
      ...frontier.map((row, index) => [
        label(row, index),
        percent(row.searchAccuracy),
        accuracyText(row.accuracy),
        differenceText(row.difference),
        priced ? dollars(row.cost) : count(row.cost),
      ]),
    ],
    details: frontier.map((row, index) => `${label(row, index).padEnd(5)} ${row.loop}`),
  };
  const notes = [
    `Chose ${frontier.indexOf(chosen) + 1}, ${aim} in the search. Expect ${figures(chosen)}.`,
    `Best single strategy: ${bestSingle.loop}, ${figures(bestSingle)}.`,
    `On all questions, searched ones included, the choice gives ${percent(wholeRun.accuracy)} at ${costText(wholeRun.cost)}.`,
    "Brackets hold 95% intervals. + joins strategies that vote; `below x` runs a stage while confidence is under x.",
    ...(priced ? [] : ["Cost is in tokens, since some model has no price."]),
    ...(sources.includes("simulated") ? ["Simulated: these figures say nothing about a real model."] : []),
    ...report.warnings,
  ];
  return { title: `Tuning on ${datasetTitle(report.dataset)}`, sections: [section], notes };
}
