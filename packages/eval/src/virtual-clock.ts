import { ModelError, type ModelReply } from "@tl/core";

/**
 * Hands over stored replies in the order in which they would arrive, without the wait. The order matters to a strategy
 * that decides on each arrival, and `now` is then how long the solve would have taken.
 */
export class VirtualClock {
  now = 0;
  private readonly waiting = new Set<{ until: number; wake: () => void }>();
  private isTicking = false;

  /** Ends early if `signal` aborts. A wait of `Infinity` ends after all others, and takes no time. */
  wait(duration: number, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        this.waiting.delete(waiter);
        signal.removeEventListener("abort", wake);
        resolve();
      };
      const waiter = { until: this.now + duration, wake };
      this.waiting.add(waiter);
      signal.addEventListener("abort", wake);
      this.scheduleTick();
    });
  }

  /** A call that is cancelled first is billed whole, since a provider may finish it anyway. */
  async deliver(reply: ModelReply, duration: number, signal: AbortSignal): Promise<ModelReply> {
    await this.wait(duration, signal);
    if (signal.aborted) throw new ModelError("Cancelled.", { code: "aborted", usage: reply.usage });
    return reply;
  }

  /** One arrival for each turn of the event loop, so that the calls which it prompts start before the next. */
  private scheduleTick(): void {
    if (this.isTicking || this.waiting.size === 0) return;
    this.isTicking = true;
    setImmediate(() => {
      this.isTicking = false;
      let next: { until: number; wake: () => void } | undefined;
      for (const waiter of this.waiting) if (!next || waiter.until < next.until) next = waiter;
      if (next && next.until < Infinity) this.now = next.until;
      next?.wake();
      this.scheduleTick();
    });
  }
}
