import { setTimeout as sleep } from "node:timers/promises";
import { limit, ModelError, type Model } from "@tl/core";
import PQueue from "p-queue";
import { RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import type { Connection } from "./connection.js";

/**
 * The limiter counts in fixed windows, and one of a minute would let twice the limit through around its end. So this
 * picks the shorter window that allows most while no minute, wherever it starts, can hold more than `perMinute`.
 */
export function windowFor(perMinute: number): { duration: number; points: number } {
  const windows = Array.from({ length: 60 }, (_, index) => {
    const duration = index + 1;
    const within = Math.ceil(60 / duration);
    // A minute can also catch the end of an earlier window, though not that window's first call.
    return { duration, points: Math.floor((perMinute + 1) / (within + 1)) };
  });
  return windows.reduce((best, each) => (each.points / each.duration > best.points / best.duration ? each : best));
}

/** The same model, with at most `perMinute` requests a minute from all the processes that use this Redis. */
export function sharedRate(connection: Connection, model: Model, perMinute: number): Model {
  const limiter = new RateLimiterRedis({
    storeClient: connection.client,
    keyPrefix: "tl:rate",
    ...windowFor(perMinute),
  });
  const waiting = new PQueue({ concurrency: 1 });

  /** Zero if the request may go. */
  const msToWait = (): Promise<number> =>
    connection.run(() =>
      limiter.consume(model.id).then(
        () => 0,
        (refusal: unknown) => {
          if (refusal instanceof RateLimiterRes) return Math.max(1, refusal.msBeforeNext);
          throw refusal;
        },
      ),
    );

  async function poll(signal: AbortSignal): Promise<void> {
    // The jitter keeps one process from always being first.
    for (let ms = await msToWait(); ms > 0; ms = await msToWait())
      await sleep(ms + Math.random() * 10, null, { signal });
  }

  const generate: Model["generate"] = async (request) => {
    const { signal } = request;
    try {
      if (waiting.pending > 0 || (await msToWait()) > 0) {
        const resume = request.onQueue?.();
        await waiting.add(() => poll(signal), { signal });
        await resume?.();
      }
      signal.throwIfAborted();
    } catch (error) {
      if (signal.aborted) throw new ModelError("Aborted before it was sent.", { code: "aborted", billed: false });
      if (ModelError.is(error)) throw error;
      throw new ModelError((error as Error).message, { code: "budget-unreachable", billed: false });
    }
    return model.generate(request);
  };
  // `limit` knows which of a model's fields and methods a wrapper must carry.
  return { ...limit(model, {}), generate };
}
