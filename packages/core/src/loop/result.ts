import type { Decision } from "../adjudicator/decide.js";
import { LIMITS, type Failure } from "../model/failure.js";
import type { Draft, Sample, Verdict } from "../question/draft.js";
import type { RunResult } from "../runtime/run-strategy.js";
import type { Strategy } from "../strategy/strategy.js";
import type { Candidate, Result } from "../trace/result.js";

/** A draft's samples, with the verdict on its answer. A draft that did not sample is a single sample. */
function samplesOf({ answer, samples = [], outputTokens }: Draft, verdict?: Verdict): readonly Sample[] {
  if (!samples.some((sample) => sample.answer === answer)) return [{ answer, outputTokens, ...verdict }, ...samples];
  return samples.map((sample) => (sample.answer === answer ? { ...verdict, ...sample, pass: verdict?.pass } : sample));
}

export function candidateOf({ name, spec }: Strategy, stage: number, ended: RunResult, verdict?: Verdict): Candidate {
  const { draft, stopReason, error, usage } = ended;
  return {
    strategy: name,
    stage,
    weight: spec.weight,
    status: draft ? "answered" : error?.code === "refusal" ? "refused" : "failed",
    answer: draft?.answer ?? null,
    reasoning: draft?.reasoning ?? "",
    samples: draft ? samplesOf(draft, verdict) : [],
    verdict,
    doubt: draft?.doubt,
    fallback: draft?.fallback,
    stoppedEarly: draft?.stoppedEarly,
    stopReason,
    error,
    usage,
  };
}

/** The failure that the caller can do most about: a bad key before a limit, a limit before a hard question. */
export function mainFailure(candidates: readonly Candidate[]): Failure | undefined {
  const urgency = ({ code }: Failure): number => {
    if (["auth", "quota", "unknown-model"].includes(code)) return 0;
    if (["unreadable", "cut-off", "no-answer"].includes(code)) return 3;
    return LIMITS.includes(code) ? 2 : 1;
  };
  return candidates.flatMap(({ error }) => error ?? []).sort((a, b) => urgency(a) - urgency(b))[0];
}

export function answerOf(
  decision: Decision | undefined,
): Pick<Result, "answer" | "reasoning" | "winner" | "doubt" | "fallback" | "adjudication" | "evidence"> {
  if (!decision) return { answer: null, reasoning: "", winner: null, adjudication: { by: "none" }, evidence: null };
  const { answer, reasoning, strategy: winner, doubt, fallback } = decision.winner;
  return {
    answer,
    reasoning,
    winner,
    doubt,
    fallback,
    adjudication: decision.adjudication,
    evidence: decision.evidence,
  };
}
