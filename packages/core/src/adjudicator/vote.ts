import type { Sample, Verdict } from "../question/draft.js";

export type Same = (a: string, b: string) => boolean;

/** A sample that was not lost. */
export type Vote = Sample & { answer: string };

export interface Group<V extends Vote = Vote> {
  /** In the order they were cast. */
  votes: V[];
  /** Every spelling of the answer, the commonest first. */
  answers: string[];
  pass?: boolean;
  weight: number;
}

/** Passing, then not judged, then failing. */
export function standing({ pass }: Verdict): number {
  return pass === undefined ? 1 : pass ? 2 : 0;
}

/** Maps a verifier's scores to weights from 0 to 1: probabilities as they are, raw rewards through a logistic. */
export function weigher(verdicts: readonly Verdict[]): (verdict: Verdict) => number {
  const scores = verdicts.flatMap(({ score }) => score ?? []);
  if (scores.length === 0) return () => 1;
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  // Marks out of ten or a hundred would all saturate a logistic, so they are scaled instead.
  const scaled = (score: number): number => (low >= 0 ? score / Math.max(1, high) : 1 / (1 + Math.exp(-score)));
  return ({ score = low }) => scaled(score);
}

/**
 * Groups equal answers, best group first. Sameness is not transitive ("5" is both "5 km" and "5 m"), so a spelling
 * joins a group only if it matches every member, and spellings are taken in an order that does not depend on the input's.
 */
export function groupVotes<V extends Vote>(votes: readonly V[], same: Same): Group<V>[] {
  const spellings = new Map<string, { answer: string; pass?: boolean; places: number[] }>();
  votes.forEach(({ answer, pass }, place) => {
    const key = `${standing({ pass })}${answer}`;
    const spelling = spellings.get(key) ?? { answer, pass, places: [] };
    spelling.places.push(place);
    spellings.set(key, spelling);
  });

  const clusters: { answers: string[]; pass?: boolean; places: number[] }[] = [];
  const commonestFirst = [...spellings].sort(([a, x], [b, y]) => y.places.length - x.places.length || (a < b ? -1 : 1));
  for (const [, { answer, pass, places }] of commonestFirst) {
    const home = clusters.find((each) => each.pass === pass && each.answers.every((other) => same(answer, other)));
    home?.answers.push(answer);
    home?.places.push(...places);
    if (!home) clusters.push({ answers: [answer], pass, places });
  }

  const weigh = weigher(votes);
  return clusters
    .map(({ answers, pass, places }) => {
      const own = places.sort((a, b) => a - b).map((place) => votes[place] as V);
      return { answers, pass, votes: own, weight: own.reduce((sum, b) => sum + weigh(b), 0), first: places[0] ?? 0 };
    })
    .sort(
      (a, b) =>
        standing(b) - standing(a) || b.weight - a.weight || b.votes.length - a.votes.length || a.first - b.first,
    );
}
