import { setImmediate } from "node:timers/promises";
import {
  ModelError,
  UsageError,
  type EventOf,
  type Failure,
  type Model,
  type ModelReply,
  type ModelRequest,
  type TraceEvent,
} from "@tl/core";
import { z } from "zod";
import { digest } from "../hash.js";
import type { Deck } from "../recorded/deck.js";
import { isRecorded } from "../recorded/recorded-model.js";
import { replySchema, type CallLine, type Manifest } from "../store/records.js";
import type { ReplyCache } from "./reply-cache.js";
import { ReplyMemo } from "./reply-memo.js";
import { requestKey } from "./request-key.js";

const OUTAGES = ["network", "server", "rate-limit", "timeout", "quota", "shared-budget", "budget-unreachable"];
const MISCONFIGURED = ["auth", "unknown-model"];
/** Counted wrong, but more likely a fault in the setup than in the model's reasoning. */
const SUSPECT = ["bad-request", "context-length", "model-error", "strategy-error"];

export interface CallerOptions {
  cache?: ReplyCache;
  offline?: boolean;
  efforts?: Manifest["efforts"];
  /** The simulator's replies depend on the gold, so its cache keys must too. */
  golds: readonly string[];
  deck: Deck;
  /** What an interrupted run had already paid for. */
  earlier: readonly CallLine[];
  onCall: (call: Omit<CallLine, "id" | "model" | "repeat">) => void;
  /** `topic` is equal for warnings that need saying only once. */
  onWarning?: (message: string, topic?: string) => void;
  /** Ends the whole run. */
  stop: (reason: unknown) => void;
}

/** Reused usage counts against the question's caps, but not against the run's total. */
const reused = (reply: ModelReply): ModelReply => ({
  ...reply,
  usage: reply.usage && { ...reply.usage, reused: true },
});

/** A call that was cancelled when the cache was filled has no entry. Cached replies go first, to cancel it again. */
async function unlessCancelled({ signal }: ModelRequest): Promise<void> {
  await setImmediate();
  if (signal.aborted) throw new ModelError("Not sent.", { code: "aborted", billed: false });
}

/**
 * Stands between one trial's solves and their models. A reply comes from the memo, the cache or the model, in that
 * order. Calls are logged from the trace, so that their costs are the ones that core counted.
 */
export class Caller {
  /** The most that this trial's calls could have cost. */
  worstCaseUsd = 0;
  /** Replies that took no time because an earlier run had them. */
  untimedReplies = 0;
  private readonly memo = new ReplyMemo();
  private readonly earlier = new ReplyMemo();
  private readonly open = new Map<string, { key: string; maxOutputTokens: number; cacheKey?: string }>();
  private readonly outages = new Map<string, Failure>();
  private readonly failed = new Map<string, ModelError>();

  constructor(private readonly options: CallerOptions) {
    for (const call of options.earlier) this.earlier.add(call);
  }

  /** Why a call got no reply through no fault of the model's reasoning, which leaves the trial unfinished. */
  get outage(): Failure | undefined {
    return [...this.outages.values()][0];
  }

  readonly wrapModel = (model: Model): Model => {
    const { id, price, thinkingTokens, inputOverheadTokens, simulated } = model;
    const generate = (request: ModelRequest): Promise<ModelReply> =>
      this.generate(model, request).catch((error: unknown) => {
        if (!UsageError.is(error)) throw error;
        this.options.stop(error);
        throw new ModelError(error.message, { code: "aborted", billed: false });
      });
    const countTokens = model.countTokens && ((request: ModelRequest) => this.countTokens(model, request));
    return { id, price, thinkingTokens, inputOverheadTokens, simulated, generate, countTokens };
  };

  readonly onEvent = (event: TraceEvent): void => {
    try {
      if (event.type === "call.start") this.worstCaseUsd += event.reserved.costUsd ?? 0;
      if (event.type === "call.end") this.end(event);
      if (event.type === "call.refused") this.noteFailure(event.id, event.error);
      if (event.type === "strategy.end" && event.error) this.warnOf(event.error);
      if (event.type !== "solve.end") return;
      if (event.result?.error?.code === "shared-budget") this.noteFailure(event.id, event.result.error);
      // Only now, or core's own retries would be handed the failure that they are retrying.
      this.failed.forEach((error, key) => this.memo.addFailure(key, error));
    } catch (error) {
      this.options.stop(error);
    }
  };

  private async generate(model: Model, request: ModelRequest): Promise<ModelReply> {
    const { deck, cache, offline, golds, efforts } = this.options;
    const { callId, maxOutputTokens } = request;
    // Dealt even when remembered, so that a resumed trial draws what an unbroken one would.
    const recorded = isRecorded(model.id) ? deck.reply(model.id, request) : undefined;
    const key = requestKey(model, request);
    const paidEarlier = this.earlier.recall(key, maxOutputTokens);
    if (paidEarlier) this.untimedReplies++;
    const remembered = paidEarlier ?? this.memo.recall(key, maxOutputTokens);
    if (remembered) return reused(await remembered);

    const cacheKey =
      cache && !recorded ? digest([key, maxOutputTokens, efforts?.[model.id], model.simulated && golds]) : undefined;
    const cached = cacheKey && cache?.get(cacheKey, replySchema);
    this.open.set(callId, { key, maxOutputTokens, cacheKey: cached ? undefined : cacheKey });
    if (cached) {
      this.untimedReplies++;
      return reused(cached);
    }
    if (cacheKey) await unlessCancelled(request);
    if (offline && !recorded) {
      const call = `call ${callId} on ${JSON.stringify(request.question.slice(0, 60))}`;
      throw new UsageError(`The cache has no reply for ${call}. Run once without --offline to fill it.`);
    }
    return recorded ?? model.generate(request);
  }

  /** Counts decide which calls fit a budget, so an offline run needs them too. */
  private async countTokens(model: Model, request: ModelRequest): Promise<number> {
    const { cache, offline } = this.options;
    const key = digest(["count", requestKey(model, request)]);
    const cached = cache?.get(key, z.number());
    if (cached !== undefined || offline) return cached ?? NaN;
    const count = await model.countTokens?.(request);
    cache?.put(key, count ?? null);
    return count ?? NaN;
  }

  private end({ id: callId, model: modelId, reply: said, error, usage: charged }: EventOf<"call.end">): void {
    const call = this.open.get(callId);
    this.open.delete(callId);
    if (said) this.outages.delete(callId);
    if (!call) return;

    const { key, maxOutputTokens, cacheKey } = call;
    const { costUsd, reused: isFree, ...tokens } = charged;
    const usage = { ...tokens, ...(costUsd !== null && { costUsd }) };
    const reply = said && { ...said, usage };
    const paidUsd = isFree ? 0 : costUsd;
    if (reply || paidUsd) this.options.onCall({ modelId, callId, key, maxOutputTokens, reply, paidUsd });
    if (reply && cacheKey) this.options.cache?.put(cacheKey, reply);
    this.memo.add({ key, maxOutputTokens, reply });
    if (!error) return;
    this.failed.set(
      key,
      new ModelError(error.message, { code: error.code, retryable: false, usage: { ...usage, reused: true } }),
    );
    this.noteFailure(callId, error);
  }

  private warnOf({ code, message }: Failure): void {
    if (SUSPECT.includes(code)) this.options.onWarning?.(`${message} (${code})`, code);
  }

  private noteFailure(callId: string, failure: Failure): void {
    this.warnOf(failure);
    if (MISCONFIGURED.includes(failure.code))
      this.options.stop(new UsageError(failure.message, { code: failure.code }));
    if (OUTAGES.includes(failure.code)) this.outages.set(callId, failure);
  }
}
