import { setImmediate } from "node:timers/promises";
import { ModelError, type ModelReply } from "@tl/core";
import type { CallLine } from "../store/records.js";

/** What one question's calls have returned so far, so that none is paid for twice. */
export class ReplyMemo {
  private readonly replies = new Map<string, Pick<CallLine, "maxOutputTokens"> & { reply: ModelReply }>();
  private readonly failures = new Map<string, ModelError>();

  add({ key, maxOutputTokens, reply }: Pick<CallLine, "key" | "maxOutputTokens" | "reply">): void {
    if (reply) this.replies.set(key, { maxOutputTokens, reply });
  }

  addFailure(key: string, error: ModelError): void {
    this.failures.set(key, error);
  }

  /** In the loop a call may have less room than it had alone. It gets what the model would have written in that room. */
  recall(key: string, maxOutputTokens: number): Promise<ModelReply> | undefined {
    const stored = this.replies.get(key);
    if (!stored) {
      const failure = this.failures.get(key);
      // Last, as a call that was cancelled or ran out of time ended after the others.
      return failure && setImmediate().then(() => Promise.reject(failure));
    }
    const { reply } = stored;
    if (
      reply.stopReason === "length" &&
      maxOutputTokens > stored.maxOutputTokens &&
      reply.usage?.outputTokens === stored.maxOutputTokens
    ) {
      return undefined;
    }
    if (!reply.usage || reply.usage.outputTokens <= maxOutputTokens || maxOutputTokens >= stored.maxOutputTokens)
      return Promise.resolve(reply);

    const { costUsd, reasoningTokens, ...usage } = reply.usage;
    const text = reply.text.slice(0, Math.floor((reply.text.length * maxOutputTokens) / usage.outputTokens));
    return Promise.resolve({
      text,
      stopReason: "length",
      usage: { ...usage, outputTokens: maxOutputTokens, estimated: true },
    });
  }
}
