import { evidenceFor, type Evidence } from "../calibrator/evidence.js";
import { CallError, failureOf, type Failure } from "../call/call-error.js";
import type { AnswerRules } from "../question/answer-rules.js";
import type { Draft, Sample, Verdict } from "../strategy/draft.js";
import type { Scope } from "../strategy/scope.js";
import { criticise, type Critique, type RubricScore } from "./critic.js";
import { standing, vote, weigher, type Ballot, type Group } from "./vote.js";

export interface Adjudication {
  /** What chose the winner. This union may gain members. */
  by: "agreement" | "verifier" | "critic" | "vote" | "none";
  scores?: (RubricScore & { strategy: string })[];
  explanation?: string;
  /** Why the critic gave no scores, when it should have. */
  error?: Failure;
}

export interface Entry extends Draft {
  strategy: string;
  stage: number;
  verdict?: Verdict;
}

export interface Decision {
  winner: Entry;
  adjudication: Adjudication;
  evidence: Evidence;
}

export type CriticMode = "never" | "on-disagreement" | "always";

export function disagree(drafts: readonly Draft[], rules: AnswerRules): boolean {
  return drafts.some((a, i) => drafts.slice(i + 1).some((b) => !rules.same(a.answer, b.answer)));
}

/** A candidate's draws. One that did not sample is a single draw. */
export function samplesOf({
  answer,
  samples,
  outputTokens,
  verdict,
}: Draft & { verdict?: Verdict }): readonly Sample[] {
  if (!samples?.some((sample) => sample.answer === answer))
    return [{ answer, outputTokens, ...verdict }, ...(samples ?? [])];
  return samples.map((sample) => (sample.answer === answer ? { ...verdict, ...sample, pass: verdict?.pass } : sample));
}

type Cast = Ballot & Sample;

/** A verifier's score, from 0 to 1, is worth up to this many rubric points. */
const SCORE_POINTS = 2;

function rank(
  finalists: readonly Entry[],
  groupOf: (entry: Entry) => Group<Cast>,
  critique?: Critique<Entry>,
): Entry[] {
  const weigh = weigher(finalists.map(({ verdict = {} }) => verdict));
  const keys = (entry: Entry): number[] => {
    const marks = critique?.scores.get(entry);
    const { weight, ballots } = groupOf(entry);
    const byCritic = marks ? [marks.total + SCORE_POINTS * weigh(entry.verdict ?? {}), marks.reasoning] : [];
    // With nothing else between them, the answer that had more spent on it wins: a later stage, then a reasoned one.
    const byEffort = [entry.stage, weigh(entry.verdict ?? {}), entry.reasoning ? 1 : 0];
    return [...byCritic, weight, ballots.length, ...byEffort];
  };
  return finalists
    .map((entry) => ({ entry, keys: keys(entry) }))
    .sort((a, b) => a.keys.map((key, i) => (b.keys[i] ?? 0) - key).find(Boolean) ?? 0)
    .map(({ entry }) => entry);
}

/** Verifier first, then the critic's totals, then the vote over every sample. `failed` strategies count as lost draws. */
export async function adjudicate(scope: Scope, entries: Entry[], failed: number, mode: CriticMode): Promise<Decision> {
  const { rules } = scope.run;
  const best = Math.max(...entries.map(({ verdict = {} }) => standing(verdict)));
  const finalists = entries.filter(({ verdict = {} }) => standing(verdict) === best);
  const contested = disagree(finalists, rules);

  let critique: Critique<Entry> | undefined;
  let error: Failure | undefined;
  if (mode === "always" || (mode === "on-disagreement" && contested)) {
    try {
      critique = await criticise(scope, finalists, rules.areOpen(finalists.map(({ answer }) => answer)));
    } catch (thrown) {
      if (!CallError.is(thrown)) throw thrown;
      error = failureOf(thrown);
    }
  }

  const leader = (answer: string): string => critique?.leaders?.get(answer) ?? answer;
  const samples = entries.flatMap(samplesOf);
  const cast = samples.flatMap((sample) =>
    sample.answer === null ? [] : { ...sample, answer: leader(sample.answer) },
  );
  const groups = vote<Cast>(cast, (a, b) => rules.same(a, b));
  const groupOf = ({ answer, verdict }: Entry): Group<Cast> =>
    groups.find(({ answers, pass }) => pass === verdict?.pass && answers.includes(leader(answer))) as Group<Cast>;

  const [winner, ...others] = rank(finalists, groupOf, critique) as [Entry, ...Entry[]];
  const rival = others.find((entry) => groupOf(entry) !== groupOf(winner));
  const uncontested = finalists.length < entries.length ? "verifier" : "agreement";
  const scores =
    critique &&
    finalists.map((entry) => ({ strategy: entry.strategy, ...(critique.scores.get(entry) as RubricScore) }));
  return {
    winner,
    adjudication: {
      by: critique ? "critic" : contested || error ? "vote" : uncontested,
      ...(critique && { scores, explanation: critique.explanation }),
      ...(error && { error }),
    },
    evidence: evidenceFor({
      winner,
      group: groupOf(winner),
      groups,
      drawn: samples.length + failed,
      total: critique?.scores.get(winner)?.total,
      rivalTotal: rival && critique?.scores.get(rival)?.total,
      stoppedEarly: entries.some(({ stoppedEarly }) => stoppedEarly === true),
      stage: Math.max(...entries.map(({ stage }) => stage)),
    }),
  };
}
