import { messageOf, UsageError } from "../usage-error.js";

type Same = (a: string, b: string) => boolean;

/** The caller's comparison, made safe to run in strategies and timers: its faults go to `fail` instead of being thrown. */
export function checkedComparison(same: Same, fail: (error: UsageError) => void): Same {
  return (a, b) => {
    try {
      const verdict: unknown = same(a, b);
      if (!(verdict instanceof Promise)) return Boolean(verdict);
      verdict.catch(() => undefined);
      fail(new UsageError("sameAnswer must return a boolean, so it cannot be async. For a slow check, use verify."));
    } catch (cause) {
      fail(new UsageError(`sameAnswer threw: ${messageOf(cause)}`, { cause }));
    }
    return false;
  };
}
