import { samplesOf, type Adjudication, type Decision } from "../adjudicator/adjudicate.js";
import type { Usage } from "../budget/usage.js";
import type { Evidence } from "../calibrator/evidence.js";
import { LIMITS, type Failure } from "../call/call-error.js";
import type { Outcome } from "../strategy/attempt.js";
import type { Draft, Sample, Verdict } from "../strategy/draft.js";
import type { Trace } from "../trace/trace.js";

export interface Candidate extends Pick<Draft, "doubt" | "fallback" | "stoppedEarly"> {
  strategy: string;
  /** Counted from 0. */
  stage: number;
  /** This union may gain members. */
  status: "answered" | "failed" | "refused";
  answer: string | null;
  reasoning: string;
  samples: readonly Sample[];
  verdict?: Verdict;
  stopReason: string;
  /** What ended the strategy, if it did not end by itself. With an answer, that answer is its last offer. */
  error?: Failure;
  usage: Usage;
}

export interface Result<Value = unknown> extends Pick<Draft, "doubt" | "fallback"> {
  /** An abstained result still carries its best guess. This union may gain members. */
  status: "answered" | "abstained" | "no-answer";
  /** JSON text for a typed answer. */
  answer: string | null;
  /** The answer as parsed by `schema`, or the one of `choices`. */
  value?: Value;
  reasoning: string;
  /** From 0 to 1. A probability only when `calibrated`. */
  confidence: number;
  calibrated: boolean;
  /** The name of the strategy whose answer this is. */
  winner: string | null;
  /** `accepted` means that later stages were not needed. A limit means that it cost at least one call. */
  stopReason:
    "done" | "accepted" | "budget" | "shared-budget" | "deadline" | "overrun" | "refusal" | "error" | (string & {});
  /** Why there is no answer. */
  error?: Failure;
  candidates: Candidate[];
  adjudication: Adjudication;
  evidence: Evidence | null;
  usage: Usage;
  /** A model of the loop is the simulator. */
  simulated: boolean;
  warnings: string[];
  trace: Trace;
}

/** A strategy's outcome with its place in the loop and the verifier's word on it. */
export interface Finished extends Outcome {
  strategy: string;
  stage: number;
  verdict?: Verdict;
}

export function candidateOf({ strategy, stage, draft, verdict, stopReason, error, usage }: Finished): Candidate {
  return {
    strategy,
    stage,
    status: draft ? "answered" : error?.code === "refusal" ? "refused" : "failed",
    answer: draft?.answer ?? null,
    reasoning: draft?.reasoning ?? "",
    samples: draft ? samplesOf({ ...draft, verdict }) : [],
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
export function mainFailure(finished: readonly Finished[]): Failure | undefined {
  const urgency = ({ code }: Failure): number => {
    if (["auth", "quota", "unknown-model"].includes(code)) return 0;
    if (["unreadable", "cut-off", "no-answer"].includes(code)) return 3;
    return LIMITS.includes(code) ? 2 : 1;
  };
  return finished.flatMap(({ error }) => error ?? []).sort((a, b) => urgency(a) - urgency(b))[0];
}

export function answerOf(
  decision: Decision | undefined,
): Pick<Result, "answer" | "reasoning" | "winner" | "doubt" | "fallback" | "adjudication" | "evidence"> {
  if (!decision) return { answer: null, reasoning: "", winner: null, adjudication: { by: "none" }, evidence: null };
  const { answer, reasoning = "", strategy: winner, doubt, fallback } = decision.winner;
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
