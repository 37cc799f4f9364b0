import { deal } from "../shuffle.js";
import type { Sample } from "./choose.js";
import type { Scores } from "./scorer.js";
import { search, type Found, type Loop } from "./search.js";
import { sampleOf, type Tuner } from "./tuner.js";

/** A search that did not see some of the questions. */
export interface Fold {
  found: Found;
  searched: Sample;
  heldOut: readonly number[];
}

export const FOLDS = 5;

/** Repeats the search without each fifth of the questions. */
export function searchFolds(tuner: Tuner, questions: readonly number[], seed: number): Fold[] {
  return deal(questions, FOLDS, seed).map((own, _, all) => {
    const searched = sampleOf(tuner, all.filter((other) => other !== own).flat());
    return { searched, found: search(tuner, searched.trials), heldOut: sampleOf(tuner, own).trials };
  });
}

/**
 * Estimates how well a way of choosing does on new questions: each trial is answered by the loop that was chosen
 * without it. Gives 1 or 0 for each of `trials`.
 */
export async function crossFit(
  folds: readonly Fold[],
  trials: readonly number[],
  chooseIn: (fold: Fold) => Loop,
  run: (loop: Loop, own: readonly number[]) => Scores | Promise<Scores> = (loop, own) => loop.score(own),
): Promise<Uint8Array> {
  const byTrial = new Map<number, number | undefined>();
  for (const fold of folds) {
    const { correct } = await run(chooseIn(fold), fold.heldOut);
    fold.heldOut.forEach((trial, place) => byTrial.set(trial, correct[place]));
  }
  return Uint8Array.from(trials, (trial) => byTrial.get(trial) ?? 0);
}
