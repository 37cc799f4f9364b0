import type { ModelReply, ModelUsage } from "@tl/core";
import type { Exchange } from "@tl/core/provider";
import { z } from "zod";
import type { Answer } from "./client.js";

const count = z.number().nonnegative();
const parts = z.array(z.object({ text: z.string().optional(), refusal: z.string().optional() })).nullish();
const wireResponse = z.object({
  status: z.string().nullish(),
  error: z.unknown().optional(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(z.object({ type: z.string(), content: parts, summary: parts })).nullish(),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      input_tokens_details: z.object({ cached_tokens: count.nullish(), cache_write_tokens: count.nullish() }).nullish(),
      output_tokens_details: z.object({ reasoning_tokens: count.nullish() }).nullish(),
    })
    .transform((usage): ModelUsage => ({
      inputTokens: usage.input_tokens,
      outputTokens: usage.output_tokens,
      cacheReadTokens: usage.input_tokens_details?.cached_tokens ?? undefined,
      cacheWriteTokens: usage.input_tokens_details?.cache_write_tokens ?? undefined,
      reasoningTokens: usage.output_tokens_details?.reasoning_tokens ?? undefined,
    }))
    .optional()
    .catch(undefined),
});
const wireEvent = z.looseObject({ type: z.string() });
const FINAL_EVENTS = ["response.completed", "response.incomplete", "response.failed"];

/** The last event of a stream repeats the whole response, so the others only show that the server is alive. */
async function finalResponse(events: AsyncIterable<unknown>, call: Exchange): Promise<unknown> {
  let response: unknown;
  for await (const raw of events) {
    const { type, ...event } = wireEvent.parse(raw);
    if (type === "error") throw call.failed(event);
    if (FINAL_EVENTS.includes(type)) response = event.response;
  }
  if (!response) throw call.cutShort();
  return response;
}

/** Reads a reply from OpenAI's Responses API. */
export async function readResponse(answer: Answer, call: Exchange, maxOutputTokens: number): Promise<ModelReply> {
  const { status, error, incomplete_details, output, usage } = wireResponse.parse(
    "body" in answer ? answer.body : await finalResponse(answer.events, call),
  );
  if (error) throw call.failed(error, usage);
  if (status !== "completed" && status !== "incomplete") throw call.cutShort();
  const said = output?.flatMap((item) => (item.type === "message" ? (item.content ?? []) : [])) ?? [];
  const thoughts = output?.flatMap((item) => (item.type === "reasoning" ? (item.summary ?? []) : [])) ?? [];
  const refused = incomplete_details?.reason === "content_filter" || said.some((part) => part.refusal);
  // llama-server calls a truncated reply completed.
  const cutOff = status === "incomplete" || (usage?.outputTokens ?? 0) >= maxOutputTokens;
  return {
    text: said.map((part) => part.text ?? part.refusal ?? "").join(""),
    reasoning: thoughts.map((part) => part.text).join("\n\n") || undefined,
    stopReason: refused ? "refusal" : cutOff ? "length" : "done",
    usage,
  };
}
