import type { Sample, Verdict } from "../question/draft.js";
import type { AnswerRules } from "../reply/rules.js";

export type Same = (a: string, b: string) => boolean;

/** The part of a solve's rules that a vote needs. */
export type Comparison = Pick<AnswerRules, "same" | "areOpen" | "callsNoTool">;

/** A sample that was not lost, with its strategy's weight. */
export type Vote = Sample & { answer: string; weight?: number };

export interface Group<V extends Vote = Vote> {
  /** In the order they were cast. */
  votes: V[];
  /** Every spelling of the answer, the commonest first. */
  answers: string[];
  pass?: boolean;
  standing: number;
  weight: number;
  /** For a reply that calls no tool where it could: all such replies of the same standing, whatever their text. */
  pool?: Pick<Group<V>, "votes" | "weight">;
}

/** Passing, then not judged, then failing, then invalid. */
export function standing({ pass, invalid }: Verdict): number {
  return invalid ? 0 : pass === undefined ? 2 : pass ? 3 : 1;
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

/** What a group is ranked by, after its standing. The next step is voted on before the text. */
export function support({ pool, weight, votes }: Group): number[] {
  return [pool?.weight ?? weight, (pool?.votes ?? votes).length, weight, votes.length];
}

/** Sorts by the first key that differs, largest first. */
export function byKeys(a: readonly number[], b: readonly number[]): number {
  return a.map((key, i) => (b[i] ?? 0) - key).find(Boolean) ?? 0;
}

function addPools<V extends Vote>(groups: Group<V>[], callsNoTool: (answer: string) => boolean): void {
  const pools = new Map<number, NonNullable<Group<V>["pool"]>>();
  for (const group of groups.filter(({ answers: [answer = ""] }) => callsNoTool(answer))) {
    const pool = (group.pool = pools.get(group.standing) ?? { votes: [], weight: 0 });
    pool.votes.push(...group.votes);
    pool.weight += group.weight;
    pools.set(group.standing, pool);
  }
}

/**
 * Groups equal answers, best group first. Sameness is not transitive ("5" is both "5 km" and "5 m"), so a spelling
 * joins a group only if it matches every member, and spellings are taken in an order that does not depend on the input's.
 */
export function groupVotes<V extends Vote>(votes: readonly V[], { same, callsNoTool }: Comparison): Group<V>[] {
  type Cluster = Pick<Group, "answers" | "pass" | "standing"> & { places: number[] };
  const spellings = new Map<string, Cluster>();
  votes.forEach((vote, place) => {
    const key = `${standing(vote)}${vote.answer}`;
    const first: Cluster = { answers: [vote.answer], pass: vote.pass, standing: standing(vote), places: [] };
    const spelling = spellings.get(key) ?? first;
    spelling.places.push(place);
    spellings.set(key, spelling);
  });

  const clusters: Cluster[] = [];
  const commonestFirst = [...spellings].sort(([a, x], [b, y]) => y.places.length - x.places.length || (a < b ? -1 : 1));
  for (const [, spelling] of commonestFirst) {
    const [answer = ""] = spelling.answers;
    const home = clusters.find(
      (each) => each.standing === spelling.standing && each.answers.every((other) => same(answer, other)),
    );
    home?.answers.push(answer);
    home?.places.push(...spelling.places);
    if (!home) clusters.push(spelling);
  }

  const weigh = weigher(votes);
  const groups = clusters.map(({ places, ...cluster }) => {
    const own = places.sort((a, b) => a - b).map((place) => votes[place] as V);
    const weight = own.reduce((sum, vote) => sum + weigh(vote) * (vote.weight ?? 1), 0);
    return { ...cluster, votes: own, weight, first: places[0] ?? 0 };
  });
  if (callsNoTool) addPools(groups, callsNoTool);
  return groups.sort((a, b) => b.standing - a.standing || byKeys(support(a), support(b)) || a.first - b.first);
}
