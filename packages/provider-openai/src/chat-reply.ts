import type { ModelReply, ModelUsage } from "@tl/core";
import type { Exchange } from "@tl/core/provider";
import { z } from "zod";
import type { Answer } from "./client.js";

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
const parts = z
  .array(z.object({ text: z.string().optional() }))
  .transform((all) => all.map((part) => part.text ?? "").join(""));
const words = z.object({
  content: z.union([z.string(), parts]).nullish(),
  refusal: z.string().nullish(),
  reasoning: z.string().nullish(),
  reasoning_content: z.string().nullish(),
});
// A whole completion and a chunk of one differ only in `message` against `delta`.
const wireChunk = z.object({
  choices: z
    .array(
      z.object({
        message: words.nullish(),
        delta: words.nullish(),
        finish_reason: z.string().nullish(),
        error: z.unknown().optional(),
      }),
    )
    .nullish(),
  usage: wireUsage.nullish().catch(undefined),
  error: z.unknown().optional(),
});

export interface ChatReading {
  /** Stop a stream that runs past this many tokens. */
  cutOffAt?: number;
  /** Whether `usage.cost` is what was charged, in dollars. */
  reportsCost?: boolean;
}

const STOP_REASONS: Record<string, ModelReply["stopReason"]> = {
  length: "length",
  model_length: "length",
  content_filter: "refusal",
};
// Far above any tokenizer's average, for a server that packs many tokens into a chunk.
const MAX_CHARS_PER_TOKEN = 16;

function toUsage(usage: z.infer<typeof wireUsage>, reportsCost: boolean): ModelUsage | undefined {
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

interface Progress {
  text: string;
  reasoning: string;
  refusal: string;
  /** Chunks that carried output. Each is at least a token. */
  pieces: number;
  finish?: string;
  usage?: ModelUsage;
}

function add(progress: Progress, raw: unknown, call: Exchange, { reportsCost = false }: ChatReading): void {
  const chunk = wireChunk.parse(raw);
  const choice = chunk.choices?.[0];
  if (chunk.usage) progress.usage = toUsage(chunk.usage, reportsCost);
  const error = chunk.error ?? choice?.error ?? (choice?.finish_reason === "error" && "generation failed");
  if (error) throw call.failed(error, progress.usage);
  if (choice?.finish_reason) progress.finish = choice.finish_reason;
  const said = choice?.delta ?? choice?.message;
  if (!said) return;
  const thought = said.reasoning ?? said.reasoning_content ?? "";
  if (said.content || thought) progress.pieces++;
  progress.text += said.content ?? "";
  progress.reasoning += thought;
  progress.refusal += said.refusal ?? "";
}

function toReply({ text, reasoning, refusal, finish = "", usage }: Progress): ModelReply {
  if (refusal) return { text: refusal, stopReason: "refusal", usage };
  return { text, reasoning: reasoning || undefined, stopReason: STOP_REASONS[finish] ?? "done", usage };
}

export async function readChat(answer: Answer, call: Exchange, reading: ChatReading = {}): Promise<ModelReply> {
  const progress: Progress = { text: "", reasoning: "", refusal: "", pieces: 0 };
  if ("body" in answer) {
    add(progress, answer.body, call, reading);
    if (progress.finish || progress.pieces > 0 || progress.refusal) return toReply(progress);
    throw call.failed("the reply holds no completion", progress.usage);
  }
  const { cutOffAt = Infinity } = reading;
  for await (const event of answer.events) {
    const before = { ...progress };
    add(progress, event, call, reading);
    const chars = progress.text.length + progress.reasoning.length;
    if (!progress.finish && (progress.pieces > cutOffAt || chars > cutOffAt * MAX_CHARS_PER_TOKEN)) {
      // Leaving the loop closes the socket. With no usage, the call is charged its whole reservation.
      return toReply({ ...before, finish: "length", usage: undefined });
    }
  }
  // The SDK ends a broken or aborted stream as quietly as a whole one.
  if (!progress.finish) throw call.cutShort();
  return toReply(progress);
}
