import type { FailureCode } from "../../model/failure.js";
import type { Draft, Verdict } from "../../question/draft.js";

/** One sample: a draft with the verifier's word on it, or the error that lost it. */
export interface Draw {
  draft?: Draft;
  verdict?: Verdict;
  error?: Error & { code?: FailureCode };
}

const NEVER_SENT = new Set<unknown>(["budget", "shared-budget", "budget-unreachable", "overrun", "cancelled"]);
const HOPELESS = new Set<unknown>(["deadline", "aborted", "refusal", "auth", "quota", "unknown-model", undefined]);

export const passed = ({ verdict }: Draw): boolean => verdict?.pass === true;

/** A sample that failed counts against the vote. One that the budget refused was never drawn. */
export const wasDrawn = ({ error }: Draw): boolean => !error || !NEVER_SENT.has(error.code);

/** Further samples would meet the same end. */
export const endsSampling = ({ error }: Draw): boolean =>
  error !== undefined && (NEVER_SENT.has(error.code) || HOPELESS.has(error.code));

/** Equal answers that the verifier did not fail, largest group first. Unlike `ctx.tally`, this never makes a call. */
export function runningVote(draws: readonly Draw[], same: (a: string, b: string) => boolean): Draft[][] {
  const groups: Draft[][] = [];
  const groupOf = new Map<string, Draft[]>();
  for (const { draft, verdict } of draws) {
    if (!draft || verdict?.pass === false) continue;
    const group =
      groupOf.get(draft.answer) ?? groups.find((each) => each.every(({ answer }) => same(answer, draft.answer))) ?? [];
    if (group.length === 0) groups.push(group);
    group.push(draft);
    groupOf.set(draft.answer, group);
  }
  return groups.sort((a, b) => b.length - a.length);
}
