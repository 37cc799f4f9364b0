import type { Price } from "@tl/core";
import { defaultEffort, thinkingRoom, thinksByDefault } from "@tl/core/provider";
import type { Dialect } from "./wire.js";

export const FREE: Price = { inputPerMillion: 0, outputPerMillion: 0 };

export const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;
export type Effort = (typeof EFFORTS)[number];

/** The version in an OpenAI model's name, such as 6.2; 0 when it has none. */
export function gptVersion(modelId: string): number {
  return Number(/(?:^|[/:])gpt-(\d(?:\.\d+)?)(?!\d)/.exec(modelId)?.[1] ?? 0);
}

/** The o-series, and GPT-5 and later. They take no temperature and no stop sequences. */
export function isOpenAIReasoner(modelId: string): boolean {
  return /(?:^|[/:])o\d(?:-|$)/.test(modelId) || (gptVersion(modelId) >= 5 && !modelId.includes("-chat"));
}

/** Claude 5 and later, under OpenRouter's and gateways' names. They think, and take no temperature. */
export function isClaudeThinker(modelId: string): boolean {
  return /claude-[a-z]+-[5-9]/.test(modelId);
}

/** Room for thinking. Without options it goes by the name, and is undefined for a model not known to think. */
export function thinkingTokensFor(
  modelId: string,
  options: { effort?: Effort; thinkingTokens?: number },
): number | undefined {
  const thinks = options.effort !== undefined || thinksByDefault(modelId);
  return (options.thinkingTokens ?? (thinks ? thinkingRoom(options.effort ?? defaultEffort(modelId)) : 0)) || undefined;
}

const ENFORCED = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minItems", "maxItems"];

export const OPENAI_DIALECT: Dialect = { keywords: ENFORCED, lenient: true };

/** Local servers compile a schema to a grammar, which has no trouble with optional properties or lengths. */
export const GRAMMAR_DIALECT: Dialect = { keywords: [...ENFORCED, "minLength", "maxLength"], optionalProperties: true };

export const BREAKPOINT = { prompt_cache_breakpoint: { mode: "explicit" } };
