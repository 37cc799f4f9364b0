import type { ModelErrorCode } from "./model-error.js";
import { messageOf } from "../usage-error.js";

/** Why a call, a strategy or a solve gave no answer. This union may gain members. */
export type FailureCode =
  | "budget"
  | "shared-budget"
  | "budget-unreachable"
  | "overrun"
  | "deadline"
  | "cancelled"
  | "unreadable"
  | "cut-off"
  | "no-answer"
  | "strategy-error"
  | ModelErrorCode;

export interface Failure {
  code: FailureCode;
  message: string;
  /** How long the provider asked us to wait. */
  retryAfterMs?: number;
}

const BRAND = Symbol.for("tl.CallError");

/** An expected failure, as opposed to a bug in a strategy. */
export class CallError extends Error {
  override readonly name = "CallError";
  readonly [BRAND] = true;

  constructor(
    readonly code: FailureCode,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }

  static is(error: unknown): error is CallError {
    return typeof error === "object" && error !== null && BRAND in error;
  }
}

export function failureOf(error: unknown): Failure {
  if (!CallError.is(error)) return { code: "strategy-error", message: messageOf(error) };
  const { code, message, retryAfterMs } = error;
  return retryAfterMs === undefined ? { code, message } : { code, message, retryAfterMs };
}

export function errorOf({ code, message, retryAfterMs }: Failure): CallError {
  return new CallError(code, message, retryAfterMs);
}

/** In the order that they are reported when several apply. */
export const LIMITS: readonly FailureCode[] = ["overrun", "budget-unreachable", "shared-budget", "deadline", "budget"];

/** Nothing may be tried in place of a call that ended like this. */
export function isFinal(code: FailureCode): boolean {
  return code === "refusal" || code === "aborted" || code === "cancelled";
}
