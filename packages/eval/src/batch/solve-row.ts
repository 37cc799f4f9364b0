import { UsageError, type Failure, type Loop, type SolveOptions } from "@tl/core";
import { ApiError } from "@tl/wire";
import { invalid, outcomeOf, type Outcome } from "./line.js";
import { solveOptionsIn, type RowRequest } from "./rows.js";

/** A row's outcome, or what ends the whole batch and leaves the row for a later run. */
export type Attempt = { outcome: Outcome } | { stop: Failure };

/** Every other row would meet the same end. */
const STOPS: readonly string[] = ["shared-budget", "budget-unreachable", "auth", "quota", "unknown-model"];

export type Running = Pick<SolveOptions, "within" | "signal" | "onEvent">;

export async function solveRow(loop: Loop, request: RowRequest, running: Running): Promise<Attempt> {
  try {
    const result = await loop.solve(request.input, { ...solveOptionsIn(request), ...running });
    if (result.error && STOPS.includes(result.error.code)) return { stop: result.error };
    const ignored = request.ignored ? [`Not applied: ${request.ignored.join(", ")}.`] : [];
    return { outcome: outcomeOf({ ...result, warnings: [...ignored, ...result.warnings] }) };
  } catch (error) {
    if (error instanceof ApiError) return { outcome: invalid(error.message) };
    if (!UsageError.is(error)) throw error;
    const { code, message } = error;
    return code === "unpriced" ? { stop: { code, message } } : { outcome: invalid(message) };
  }
}
