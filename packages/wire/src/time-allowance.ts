import { createContext, Script } from "node:vm";

export const ALLOWANCE_MS = 1000;

const context = createContext({ work: undefined });
const runWork = new Script("work()");

/**
 * Time that synchronous work may take in all. A caller's schema can hold a regular expression or a web of references
 * that takes for ever, and only V8's own watchdog, which `vm` exposes, can interrupt those.
 */
export class TimeAllowance {
  constructor(private leftMs: number) {}

  get spent(): boolean {
    return this.leftMs <= 0;
  }

  /** Undefined once the time is spent. */
  run<Value>(work: () => Value): Value | undefined {
    if (this.spent) return undefined;
    const started = performance.now();
    context.work = work;
    try {
      return runWork.runInContext(context, { timeout: Math.ceil(this.leftMs) }) as Value;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      this.leftMs = 0;
      return undefined;
    } finally {
      context.work = undefined;
      this.leftMs -= performance.now() - started;
    }
  }
}
