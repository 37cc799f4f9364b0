import { observationId, type Scope } from "../strategy/scope.js";
import { errorOf, failureOf } from "./call-error.js";
import type { World } from "./call.js";
import { ABORT_GRACE_MS, send, type RetryOptions } from "./send.js";

/** Long enough for aborted calls to settle and for the strategy to return by itself. */
const STRATEGY_GRACE_MS = 2 * ABORT_GRACE_MS;

async function observe<T>(scope: Scope, name: string, work: () => T | Promise<T>): Promise<T> {
  const event = { type: "observation", id: observationId(scope), parent: scope.frame.id, name } as const;
  try {
    const value = await work();
    // A copy, as it will be stored: the strategy is free to change its own.
    const json = JSON.stringify(value) as string | undefined;
    scope.run.trace.emit({ ...event, value: json && (JSON.parse(json) as unknown) });
    return value;
  } catch (thrown) {
    const failure = failureOf(thrown);
    const error = failure.code === "strategy-error" ? { ...failure, code: "step-error" } : failure;
    scope.run.trace.emit({ ...event, error });
    throw errorOf(error);
  }
}

function watch({ stop, run, frame }: Scope, giveUp: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unlisten = stop.listen(() => {
    timer = setTimeout(() => {
      run.trace.emit({ type: "observation", id: `${frame.id}#abandoned`, parent: frame.id, name: "abandoned" });
      giveUp();
    }, STRATEGY_GRACE_MS);
  });
  return () => {
    unlisten();
    clearTimeout(timer);
  };
}

/** Real models and the real clock. */
export function liveWorld(retry: RetryOptions): World {
  return {
    call: (scope, call) => send(scope, call, retry),
    observe,
    watch,
    deadline: (seconds) => performance.now() + (seconds ?? Infinity) * 1000,
    seconds: (_id, started) => (performance.now() - started) / 1000,
  };
}
