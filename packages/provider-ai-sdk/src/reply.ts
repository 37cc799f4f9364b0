import type { ModelReply, ModelUsage } from "@tl/core";
import type { Exchange } from "@tl/core/provider";
import { z } from "zod";

const count = z.number().nonnegative().optional().catch(undefined);
const nestedUsage = z
  .object({
    inputTokens: z.object({ total: z.number(), cacheRead: count, cacheWrite: count }),
    outputTokens: z.object({ total: z.number(), reasoning: count }),
  })
  .transform(({ inputTokens, outputTokens }): ModelUsage => ({
    inputTokens: inputTokens.total,
    outputTokens: outputTokens.total,
    cacheReadTokens: inputTokens.cacheRead,
    cacheWriteTokens: inputTokens.cacheWrite,
    reasoningTokens: outputTokens.reasoning,
  }));
// Version 2 of the interface, where Gemini's thinking shows only in the total.
const flatUsage = z
  .object({
    inputTokens: z.number(),
    outputTokens: z.number(),
    totalTokens: count,
    reasoningTokens: count,
    cachedInputTokens: count,
  })
  .transform((usage): ModelUsage => ({
    inputTokens: usage.inputTokens,
    outputTokens: Math.max(usage.outputTokens, (usage.totalTokens ?? 0) - usage.inputTokens),
    cacheReadTokens: usage.cachedInputTokens,
    reasoningTokens: usage.reasoningTokens,
  }));
const result = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  finishReason: z.union([z.string(), z.object({ unified: z.string() }).transform((reason) => reason.unified)]),
  usage: z.union([nestedUsage, flatUsage]).optional().catch(undefined),
});

const STOP_REASONS: Record<string, ModelReply["stopReason"]> = {
  length: "length",
  interrupted: "length",
  "content-filter": "refusal",
};

export function toReply(raw: unknown, call: Exchange): ModelReply {
  const { content, finishReason, usage: counted } = result.parse(raw);
  // Several providers turn missing counts into zeros.
  const usage = counted?.inputTokens || counted?.outputTokens ? counted : undefined;
  if (finishReason === "error") throw call.failed("generation failed", usage);
  const joined = (type: string): string => content.map((part) => (part.type === type ? part.text : "")).join("");
  return {
    text: joined("text"),
    reasoning: joined("reasoning") || undefined,
    stopReason: STOP_REASONS[finishReason] ?? "done",
    usage,
  };
}
