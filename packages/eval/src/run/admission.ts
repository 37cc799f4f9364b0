import { EventEmitter, once } from "node:events";
import type { Budget } from "@tl/core";

/**
 * Starts a trial only when the total cap is likely to cover all of it. The budget does this for one solve, but a trial
 * is several, and a solve that waits its turn would have the wait counted against its deadline.
 */
export class Admission {
  private running = 0;
  private dearestUsd?: number;
  private readonly ends = new EventEmitter().setMaxListeners(0);

  constructor(private readonly total: Budget) {}

  async run<T extends { worstCaseUsd: number }>(trial: () => Promise<T>): Promise<T> {
    while (this.running > 0 && this.isTight()) await once(this.ends, "end");
    this.running++;
    try {
      const end = await trial();
      this.dearestUsd = Math.max(this.dearestUsd ?? 0, end.worstCaseUsd);
      return end;
    } finally {
      this.running--;
      this.ends.emit("end");
    }
  }

  private isTight(): boolean {
    const leftUsd = (this.total.caps.maxCostUsd ?? Infinity) - (this.total.spent().costUsd ?? 0);
    return (this.running + 1) * (this.dearestUsd ?? Infinity) > leftUsd;
  }
}
