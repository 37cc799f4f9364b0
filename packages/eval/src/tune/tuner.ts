import { plural } from "@tl/viewer/text";
import { UsageError } from "@tl/core";
import { dollars } from "../report/format.js";
import { deal } from "../shuffle.js";
import type { Run } from "../store/read-run.js";
import { specOf, type Arm } from "../store/records.js";
import { findParts } from "./parts.js";
import { Referee } from "./referee.js";
import { createReplay } from "./replay.js";
import { createScorer, type Contender } from "./scorer.js";
import { search, type Point, type Search } from "./search.js";
import { costOf, isRight, loadStoredRun, type StoredRun, type StoredTrial } from "./stored-run.js";

/** The cheapest loop within so many points of the best, or the best under a mean cost in dollars a question. */
export type Goal = { withinPoints: number } | { maxCostUsd: number };

/** A run made ready for any number of searches. */
export interface Tuner extends Search {
  stored: StoredRun;
  skipped: string[];
}

/** The indexes of one question's trials. */
export type QuestionTrials = number[];

export interface Tuning {
  frontier: Point[];
  bestSingle: Point;
  tried: number;
  searched: QuestionTrials[];
  heldOut: QuestionTrials[];
}

const MIN_QUESTIONS = 30;

/** Stored critiques are of one set of candidates, so only the loop that ran can keep its critic. */
function loopAsRun(stored: StoredRun, arm: Arm): Contender[] {
  const outcomes = stored.trials.flatMap(({ byModel }) => byModel.get(arm.model) ?? []);
  const { model, stages, critic } = specOf(arm);
  const isAlone = stages.flatMap(({ strategies }) => strategies).length === 1;
  if (isAlone || outcomes.some(({ calibrated }) => calibrated && stages.length > 1)) return [];
  const placed = stages.map((stage) => ({
    ...stage,
    strategies: stage.strategies.map((spec) => ({ model, ...spec })),
  }));
  const correct = Uint8Array.from(outcomes, ({ loop }) => Number(loop.correct));
  const cost = Float32Array.from(outcomes, ({ loop }) => costOf(stored, loop.usage));
  return [{ arrangement: { model, stages: placed, critic }, stages: [], correct, cost }];
}

function byQuestion(trials: readonly StoredTrial[]): QuestionTrials[] {
  const questions = new Map<string, QuestionTrials>();
  trials.forEach(({ question: { id } }, index) => questions.set(id, [...(questions.get(id) ?? []), index]));
  return [...questions.values()];
}

export async function openTuner(run: Run, verify?: string): Promise<Tuner> {
  const stored = await loadStoredRun(run, verify);
  const { length } = byQuestion(stored.trials);
  if (length < MIN_QUESTIONS) {
    throw new UsageError(
      `Too few questions to tune: the run has ${plural(length, "question")}, and it takes ${MIN_QUESTIONS}. Run more.`,
    );
  }
  const { parts, skipped } = await findParts(stored);
  const score = createScorer(await Referee.for(stored, parts));
  return { stored, parts, skipped, score, given: stored.manifest.arms.flatMap((arm) => loopAsRun(stored, arm)) };
}

/** Searches on two thirds of the questions, and leaves the rest for measuring what it found. */
export async function searchFrontier(tuner: Tuner, seed: number): Promise<Tuning> {
  const [heldOut = [], ...rest] = deal(byQuestion(tuner.stored.trials), 3, seed);
  const searched = rest.flat();
  const { best, ...found } = await search(tuner, searched.flat());
  return { frontier: best, ...found, searched, heldOut };
}

export function choose(frontier: readonly Point[], goal: Goal): Point {
  if ("withinPoints" in goal) {
    const floor = (frontier.at(-1)?.accuracy ?? 0) - goal.withinPoints / 100 - Number.EPSILON;
    return frontier.find(({ accuracy }) => accuracy >= floor) as Point;
  }
  const affordable = frontier.findLast(({ cost }) => cost <= goal.maxCostUsd);
  if (affordable) return affordable;
  throw new UsageError(`The cheapest loop costs ${dollars(frontier[0]?.cost ?? null)} a question. Raise --max-cost.`);
}

export interface Measured {
  correct: boolean;
  cost: number;
}

/** Runs the whole loop, built from the config that would be written, over the stored replies. By question and repeat. */
export async function measure(
  { stored }: Tuner,
  contender: Contender,
  questions: readonly QuestionTrials[],
): Promise<Measured[][]> {
  const replay = contender.stages.length > 0 ? await createReplay(stored, contender.arrangement) : undefined;
  async function measureOne(index: number): Promise<Measured> {
    if (!replay) return { correct: contender.correct[index] === 1, cost: contender.cost[index] ?? 0 };
    const trial = stored.trials[index] as StoredTrial;
    const { answer, usage } = await replay.solve(trial);
    return { correct: isRight(stored, trial, answer), cost: costOf(stored, usage) };
  }
  const measured: Measured[][] = [];
  for (const trials of questions) measured.push(await Promise.all(trials.map(measureOne)));
  return measured;
}
