import { randomUUID } from "node:crypto";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import { ApiError } from "./api-error.js";
import type { Reply } from "./reply.js";

/** Well inside the minute after which most proxies drop a quiet connection. */
export const KEEP_ALIVE_MS = 5000;

export function unixTime(): number {
  return Math.floor(Date.now() / 1000);
}

function envelope(object: string, model: string): object {
  return { id: `chatcmpl-${randomUUID()}`, object, created: unixTime(), model };
}

export function completion(model: string, { content, refusal, finishReason, usage, tl }: Reply): object {
  const message = { role: "assistant", content, refusal };
  const choices = [{ index: 0, message, logprobs: null, finish_reason: finishReason }];
  return { ...envelope("chat.completion", model), choices, usage, tl };
}

interface Streamed {
  model: string;
  includeUsage: boolean;
  outcome: Promise<Reply | ApiError>;
}

/** Keep-alives while the loop thinks, then the answer, then usage. No answer is known until the last call ends. */
export function streamCompletion(c: Context, { model, includeUsage, outcome }: Streamed): Response {
  const shared = envelope("chat.completion.chunk", model);
  const chunk = (delta: object, finishReason: string | null = null): object => ({
    ...shared,
    choices: [{ index: 0, delta, logprobs: null, finish_reason: finishReason }],
  });
  c.header("x-accel-buffering", "no");
  return streamSSE(c, async (stream) => {
    const send = (data: object): Promise<void> => stream.writeSSE({ data: JSON.stringify(data) });
    const keepAlive = setInterval(() => void stream.write(": thinking\n\n"), KEEP_ALIVE_MS);
    const [reply] = await Promise.all([
      outcome.finally(() => clearInterval(keepAlive)),
      send(chunk({ role: "assistant", content: "" })),
    ]);
    if (reply instanceof ApiError) return send(reply.body);

    const { content, refusal, finishReason, usage, tl } = reply;
    await send(chunk({ content, refusal }));
    // A chunk with no choices breaks clients that did not ask for one, so theirs rides on the last choice.
    await send({ ...chunk({}, finishReason), tl, ...(!includeUsage && { usage }) });
    if (includeUsage) await send({ ...shared, choices: [], usage, tl });
    await stream.writeSSE({ data: "[DONE]" });
  });
}
