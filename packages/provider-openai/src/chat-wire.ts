import type { ModelUsage, TokenLogprob } from "@tl/core";
import { z } from "zod";

const count = z.number().nonnegative();
const wireUsage = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count.nullish(),
  prompt_tokens_details: z.object({ cached_tokens: count.nullish(), cache_write_tokens: count.nullish() }).nullish(),
  completion_tokens_details: z.object({ reasoning_tokens: count.nullish() }).nullish(),
  cost: count.nullish().catch(undefined),
  is_byok: z.boolean().nullish(),
  cost_details: z.object({ upstream_inference_cost: count.nullish() }).nullish(),
});

const token = z.object({ token: z.string(), logprob: z.number(), bytes: z.array(z.number()).nullish() });
/** The same in both of OpenAI's APIs. */
export const wireLogprobs = z.array(
  token
    .extend({ top_logprobs: z.array(token).nullish() })
    .transform(({ top_logprobs, ...chosen }): TokenLogprob => ({ ...chosen, top: top_logprobs ?? undefined })),
);

const parts = z
  .array(z.object({ text: z.string().optional() }))
  .transform((all) => all.map((part) => part.text ?? "").join(""));
const wireCall = z.object({
  index: z.number().nullish(),
  id: z.string().nullish(),
  function: z
    .object({
      name: z.string().nullish(),
      // Some servers send the object and not its text.
      arguments: z.union([z.string(), z.looseObject({}).transform((value) => JSON.stringify(value))]).nullish(),
    })
    .nullish(),
  extra_content: z.unknown().optional(),
});
const words = z.object({
  content: z.union([z.string(), parts]).nullish(),
  refusal: z.string().nullish(),
  reasoning: z.string().nullish(),
  reasoning_content: z.string().nullish(),
  reasoning_details: z.array(z.looseObject({})).nullish(),
  tool_calls: z.array(wireCall).nullish(),
});
const wireChoice = z.object({
  index: z.int().nonnegative().nullish(),
  message: words.nullish(),
  delta: words.nullish(),
  finish_reason: z.string().nullish(),
  /** From vLLM: the stop sequence that matched. */
  stop_reason: z.unknown().optional(),
  logprobs: z.object({ content: wireLogprobs.nullish() }).nullish(),
  error: z.unknown().optional(),
});
/** A whole completion and a chunk of one differ only in `message` against `delta`. */
export const wireChunk = z.object({
  choices: z.array(wireChoice).nullish(),
  usage: wireUsage.nullish().catch(undefined),
  /** Only llama-server sends it. */
  timings: z.unknown().optional(),
  error: z.unknown().optional(),
});

export type WireCall = z.infer<typeof wireCall>;
export type WireChoice = z.infer<typeof wireChoice>;

export function toUsage(usage: z.infer<typeof wireUsage>, reportsCost: boolean): ModelUsage | undefined {
  // Some servers fill in zeros when they do not count.
  if (usage.prompt_tokens + usage.completion_tokens === 0) return undefined;
  // With the caller's own upstream key, `cost` is only OpenRouter's fee.
  const upstream = usage.is_byok ? usage.cost_details?.upstream_inference_cost : 0;
  return {
    inputTokens: usage.prompt_tokens,
    // Some servers count thinking in the total alone.
    outputTokens: Math.max(usage.completion_tokens, (usage.total_tokens ?? 0) - usage.prompt_tokens),
    cacheReadTokens: usage.prompt_tokens_details?.cached_tokens ?? undefined,
    cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens ?? undefined,
    reasoningTokens: usage.completion_tokens_details?.reasoning_tokens ?? undefined,
    costUsd: reportsCost && usage.cost != null && upstream != null ? usage.cost + upstream : undefined,
  };
}
