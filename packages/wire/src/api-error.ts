import type { Totals } from "./protocol.js";

interface Details {
  /** The request field at fault. */
  param?: string;
  /** What a loop that found no answer spent. It goes beside `error` in the body. */
  totals?: Totals;
  /** Without it, clients are told not to retry: they would repeat a 429 or 5xx, and pay for the whole loop again. */
  retryAfterMs?: number;
}

/** A failure that each protocol writes in its own shape. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

export function invalid(param: string, problem: string, code = "invalid_value"): ApiError {
  return new ApiError(400, code, `${param}: ${problem}.`, { param });
}
