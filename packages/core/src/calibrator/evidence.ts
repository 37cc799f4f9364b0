import { TOP_SCORE } from "../adjudicator/critic.js";
import type { Ballot, Group } from "../adjudicator/vote.js";
import type { Sample, Verdict } from "../strategy/draft.js";

/** What a confidence is computed from. A signal that a solve did not produce is null. */
export interface Evidence {
  /** Draws across all candidates, lost ones included. */
  samples: number;
  /** The share of draws that gave the winning answer. */
  share: number;
  /** The share of the other draws that agree with the winner, so 0 for a lone one. */
  agreement: number;
  /** The share of draws behind the strongest other answer. */
  runnerUp: number;
  /** The winner's rubric total, from 0 to 1. */
  rubric: number | null;
  /** Its lead over the best-marked other answer, from 0 to 1. */
  lead: number | null;
  /** The mean length of the replies that gave the winning answer. */
  replyTokens: number | null;
  verified: boolean | null;
  verifierScore: number | null;
  stoppedEarly: boolean;
  /** The last stage that gave an answer, counted from 0. */
  stage: number;
}

interface Facts {
  winner: { verdict?: Verdict };
  group: Group<Ballot & Sample>;
  groups: readonly Group<Ballot>[];
  drawn: number;
  total?: number;
  rivalTotal?: number;
  stoppedEarly: boolean;
  stage: number;
}

export function evidenceFor({ winner, group, groups, drawn, total, rivalTotal = 0, ...rest }: Facts): Evidence {
  const votes = group.ballots.length;
  const lengths = group.ballots.flatMap(({ outputTokens }) => outputTokens ?? []);
  return {
    samples: drawn,
    share: votes / drawn,
    agreement: drawn > 1 ? (votes - 1) / (drawn - 1) : 0,
    runnerUp: Math.max(0, ...groups.filter((other) => other !== group).map(({ ballots }) => ballots.length)) / drawn,
    rubric: total === undefined ? null : total / TOP_SCORE,
    lead: total === undefined ? null : Math.max(0, total - rivalTotal) / TOP_SCORE,
    replyTokens: lengths.length > 0 ? lengths.reduce((sum, length) => sum + length) / lengths.length : null,
    verified: winner.verdict?.pass ?? null,
    verifierScore: winner.verdict?.score ?? null,
    ...rest,
  };
}
