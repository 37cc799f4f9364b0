import type { Adjudication, Candidate, Evidence, RubricScore } from "../trace/result.js";
import { evidenceFor } from "./evidence.js";
import { groupVotes, standing, weigher, type Group, type Same } from "./vote.js";

export type Answered = Candidate & { answer: string };

/** What the critic said of the finalists. */
export interface Critique {
  scores: Map<Candidate, RubricScore>;
  explanation: string;
  /** For long answers: each text, and the text that it agrees with in substance. */
  leaders?: Map<string, string>;
}

export interface Decision {
  winner: Answered;
  adjudication: Adjudication;
  evidence: Evidence;
}

/** A verifier's score, from 0 to 1, is worth up to this many rubric points. */
const SCORE_POINTS = 2;

const isAnswered = (candidate: Candidate): candidate is Answered => candidate.answer !== null;

export function disagree(answers: readonly { answer: string }[], same: Same): boolean {
  return answers.some((a, i) => answers.slice(i + 1).some((b) => !same(a.answer, b.answer)));
}

/** The candidates that can win: those that stand best with the verifier. */
export function finalistsOf(candidates: readonly Candidate[]): Answered[] {
  const answered = candidates.filter(isAnswered);
  const best = Math.max(...answered.map(({ verdict = {} }) => standing(verdict)));
  return answered.filter(({ verdict = {} }) => standing(verdict) === best);
}

function rank(finalists: Answered[], groupOf: (candidate: Answered) => Group, critique?: Critique): Answered[] {
  const weigh = weigher(finalists.map(({ verdict = {} }) => verdict));
  const keys = (candidate: Answered): number[] => {
    const marks = critique?.scores.get(candidate);
    const score = weigh(candidate.verdict ?? {});
    const { weight, votes } = groupOf(candidate);
    const byCritic = marks ? [marks.total + SCORE_POINTS * score, marks.reasoning] : [];
    // With nothing else between them, the answer that had more spent on it wins: a later stage, then a reasoned one.
    return [...byCritic, weight, votes.length, candidate.stage, score, candidate.reasoning ? 1 : 0];
  };
  return finalists
    .map((candidate) => ({ candidate, keys: keys(candidate) }))
    .sort((a, b) => a.keys.map((key, i) => (b.keys[i] ?? 0) - key).find(Boolean) ?? 0)
    .map(({ candidate }) => candidate);
}

/**
 * Picks the winner among the candidates of the stages so far: by the verifier, then the critic's totals, then a vote
 * over every sample. Undefined if none has an answer. It makes no call and reads no clock.
 */
export function decide(candidates: readonly Candidate[], same: Same, critique?: Critique): Decision | undefined {
  const answered = candidates.filter(isAnswered);
  if (answered.length === 0) return undefined;
  const finalists = finalistsOf(answered);
  const stage = Math.max(...answered.map((candidate) => candidate.stage));
  // A failed strategy is one lost sample, unless its whole stage failed: that leaves the earlier decision as it was.
  const failed = candidates.filter((candidate) => candidate.answer === null && candidate.stage <= stage).length;

  const leader = (answer: string): string => critique?.leaders?.get(answer) ?? answer;
  const samples = answered.flatMap((candidate) => candidate.samples);
  const votes = samples.flatMap((one) => (one.answer === null ? [] : { ...one, answer: leader(one.answer) }));
  const groups = groupVotes(votes, same);
  const groupOf = ({ answer, verdict }: Answered): Group =>
    groups.find(({ answers, pass }) => pass === verdict?.pass && answers.includes(leader(answer))) as Group;

  const [winner, ...others] = rank(finalists, groupOf, critique) as [Answered, ...Answered[]];
  const rival = others.find((candidate) => groupOf(candidate) !== groupOf(winner));
  const uncontested = finalists.length < answered.length ? "verifier" : "agreement";
  return {
    winner,
    adjudication: critique
      ? {
          by: "critic",
          scores: finalists.map((one) => ({ strategy: one.strategy, ...(critique.scores.get(one) as RubricScore) })),
          explanation: critique.explanation,
        }
      : { by: disagree(finalists, same) ? "vote" : uncontested },
    evidence: evidenceFor({
      verdict: winner.verdict,
      group: groupOf(winner),
      groups,
      samples: samples.length + failed,
      total: critique?.scores.get(winner)?.total,
      rivalTotal: rival && critique?.scores.get(rival)?.total,
      stoppedEarly: answered.some(({ stoppedEarly }) => stoppedEarly === true),
      stage,
    }),
  };
}

/** A refusal is not passed on to a later stage, unless another candidate has answered. */
export function isRefused(candidates: readonly Candidate[]): boolean {
  return !candidates.some(isAnswered) && candidates.some(({ status }) => status === "refused");
}
