import type { Verdict } from "../question/draft.js";
import type { Evidence } from "../trace/result.js";
import type { Group } from "./vote.js";

const TOP_SCORE = 7;

interface Facts extends Pick<Evidence, "samples" | "stoppedEarly" | "stage"> {
  verdict?: Verdict;
  /** The winner's, which is one of `groups`. */
  group: Group;
  groups: readonly Group[];
  /** The critic's totals for the winner and for the best other answer. */
  total?: number;
  rivalTotal?: number;
}

export function evidenceFor({ verdict, group, groups, samples, total, rivalTotal = 0, ...rest }: Facts): Evidence {
  const votes = group.votes.length;
  const lengths = group.votes.flatMap(({ outputTokens }) => outputTokens ?? []);
  return {
    samples,
    share: votes / samples,
    agreement: samples > 1 ? (votes - 1) / (samples - 1) : 0,
    runnerUp: Math.max(0, ...groups.filter((other) => other !== group).map((other) => other.votes.length)) / samples,
    rubric: total === undefined ? null : total / TOP_SCORE,
    lead: total === undefined ? null : Math.max(0, total - rivalTotal) / TOP_SCORE,
    replyTokens: lengths.length > 0 ? lengths.reduce((sum, length) => sum + length) / lengths.length : null,
    verified: verdict?.pass ?? null,
    verifierScore: verdict?.score ?? null,
    ...rest,
  };
}
