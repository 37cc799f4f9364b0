import type { ModelReply, ModelUsage } from "@tl/core";
import type { Exchange } from "@tl/core/provider";
import { z } from "zod";

const count = z.number().nonnegative().nullish();
const wireUsage = z.object({
  input_tokens: count,
  output_tokens: count,
  cache_creation_input_tokens: count,
  cache_read_input_tokens: count,
  output_tokens_details: z.object({ thinking_tokens: count }).nullish(),
});
const words = z.object({ text: z.string().nullish(), thinking: z.string().nullish() });
const wireMessage = z.object({
  content: z.array(words).nullish(),
  stop_reason: z.string().nullish(),
  usage: wireUsage.nullish().catch(undefined),
  error: z.unknown().optional(),
});
const wireEvent = z.object({
  message: wireMessage.optional(),
  content_block: words.optional(),
  delta: words.extend({ stop_reason: z.string().nullish() }).optional(),
  usage: wireUsage.nullish().catch(undefined),
});
type WireMessage = z.infer<typeof wireMessage>;

const STOP_REASONS: Record<string, ModelReply["stopReason"]> = {
  max_tokens: "length",
  model_context_window_exceeded: "length",
  pause_turn: "length",
  refusal: "refusal",
};

function toUsage(usage: WireMessage["usage"]): ModelUsage | undefined {
  if (usage?.input_tokens == null || usage.output_tokens == null) return undefined;
  const cacheReadTokens = usage.cache_read_input_tokens ?? undefined;
  const cacheWriteTokens = usage.cache_creation_input_tokens ?? undefined;
  return {
    // Anthropic's input count leaves out the cache; ours includes it.
    inputTokens: usage.input_tokens + (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0),
    outputTokens: usage.output_tokens,
    cacheReadTokens,
    cacheWriteTokens,
    reasoningTokens: usage.output_tokens_details?.thinking_tokens ?? undefined,
  };
}

function toReply(message: WireMessage, call: Exchange): ModelReply {
  const usage = toUsage(message.usage);
  if (message.error) throw call.failed(message.error, usage);
  if (!message.stop_reason) throw call.cutShort();
  const joined = (key: "text" | "thinking"): string => message.content?.map((block) => block[key] ?? "").join("") ?? "";
  // After `schema_enforcement_failed` the text counts as done: core validates it, and asks again if it must.
  return {
    text: joined("text"),
    reasoning: joined("thinking") || undefined,
    stopReason: STOP_REASONS[message.stop_reason] ?? "done",
    usage,
  };
}

export function readMessage(body: unknown, call: Exchange): ModelReply {
  return toReply(wireMessage.parse(body), call);
}

export async function readStream(events: AsyncIterable<unknown>, call: Exchange): Promise<ModelReply> {
  const content: z.infer<typeof words>[] = [];
  const message: WireMessage = { content };
  let opening: WireMessage["usage"];
  for await (const raw of events) {
    const event = wireEvent.parse(raw);
    opening ??= event.message?.usage;
    content.push(event.content_block ?? event.delta ?? {});
    message.stop_reason ??= event.delta?.stop_reason;
    if (event.usage) {
      // Counts are cumulative, and null where they have not changed. The opening ones alone would understate output.
      const changed = Object.entries(event.usage).filter(([, value]) => value !== null);
      message.usage = { ...opening, ...message.usage, ...Object.fromEntries(changed) };
    }
  }
  return toReply(message, call);
}
