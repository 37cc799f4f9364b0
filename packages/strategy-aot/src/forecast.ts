import type { Caps } from "@tl/core";

/** What a step wrote, and what was left just before it. */
export interface StepCost {
  outputTokens: number;
  before: Caps;
}

/** The last value plus the mean change from one to the next. */
function projected(values: readonly number[]): number {
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  return values.length > 1 ? last + (last - first) / (values.length - 1) : last;
}

/** The limit that one more step would probably run into. A step cut short is paid for and yields nothing. */
export function limitAhead(costs: readonly StepCost[], left: Caps): "budget" | "deadline" | undefined {
  const tokensLeft = Math.min(left.maxOutputTokens ?? Infinity, left.maxTokens ?? Infinity);
  if (projected(costs.map(({ outputTokens }) => outputTokens)) > tokensLeft) return "budget";
  const seconds = costs.map(
    ({ before }, i) => (before.maxSeconds ?? 0) - ((costs[i + 1]?.before ?? left).maxSeconds ?? 0),
  );
  return projected(seconds) > (left.maxSeconds ?? Infinity) ? "deadline" : undefined;
}
