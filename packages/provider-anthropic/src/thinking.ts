import type { ThinkingConfigParam } from "@anthropic-ai/sdk/resources/messages";
import { UsageError } from "@tl/core";
import { thinkingRoom } from "@tl/core/provider";

export const EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;
export type Effort = (typeof EFFORTS)[number];

export interface Thinking {
  /** The room that core adds to each call. */
  tokens: number | undefined;
  effort: Effort | undefined;
  config(maxOutputTokens: number): ThinkingConfigParam | undefined;
}

const MIN_BUDGET_TOKENS = 1024;
const MIN_ANSWER_TOKENS = 256;
// Newer models return empty thinking unless a summary is asked for.
const ADAPTIVE: ThinkingConfigParam = { type: "adaptive", display: "summarized" };

function switchedOff(modelId: string, family: string, version: number): ThinkingConfigParam | undefined {
  if (version < 5) return undefined;
  if (family === "sonnet" && version === 5.5) return { type: "between_tools" };
  if (family === "haiku" || (version === 5 && (family === "sonnet" || family === "opus"))) return { type: "disabled" };
  throw new UsageError(`${modelId} always thinks, so thinkingTokens cannot be 0. Use effort "low" instead.`);
}

/** Claude 5 and later think unless told not to; earlier models think only when given `thinkingTokens`. */
export function planThinking(modelId: string, options: { effort?: Effort; thinkingTokens?: number }): Thinking {
  const [, family = "", major = "0", minor = "0"] = /claude-([a-z]+)-(\d+)(?:[-.](\d{1,2})\b)?/.exec(modelId) ?? [];
  const version = Number(`${major}.${minor}`);
  const { effort, thinkingTokens: tokens = version >= 5 ? thinkingRoom(effort) : 0 } = options;
  if (!tokens) {
    const off = switchedOff(modelId, family, version);
    return { tokens: undefined, effort, config: () => off };
  }
  if (version >= 4.6) return { tokens, effort, config: () => ADAPTIVE };
  return {
    tokens,
    effort,
    config(maxOutputTokens) {
      // A tight budget can shrink the cap below the least thinking that the API accepts.
      const budget = Math.min(Math.max(tokens, MIN_BUDGET_TOKENS), maxOutputTokens - MIN_ANSWER_TOKENS);
      return budget >= MIN_BUDGET_TOKENS ? { type: "enabled", budget_tokens: budget } : undefined;
    },
  };
}
