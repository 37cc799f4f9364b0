import type { Result, SolveOptions } from "@tl/core";
import type { HandlerOptions } from "./options.js";
import type { Turn } from "./turn.js";

/** The one place where a request of any protocol reaches its loop. */
export function solveTurn(
  { served, messages, options }: Turn,
  { within }: HandlerOptions,
  live: Pick<SolveOptions, "signal" | "onText" | "onEvent">,
): Promise<Result> {
  return (served.guard ?? served.loop).solve(messages, { ...options, ...live, within });
}
