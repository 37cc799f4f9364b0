interface Attempt<T> {
  result: Promise<T>;
  stop: AbortController;
  waiters: number;
  loaded: boolean;
}

export interface SharedLoad<T> {
  get(signal: AbortSignal): Promise<T>;
  /** Stops a load in progress and forgets a finished one, which it returns. */
  release(): Promise<T | undefined>;
}

/** One load for all callers. It stops when the last of them aborts, and after a failure the next caller starts afresh. */
export function sharedLoad<T>(load: (signal: AbortSignal) => Promise<T>): SharedLoad<T> {
  let current: Attempt<T> | undefined;

  function start(previous: Promise<T> | undefined): Attempt<T> {
    const stop = new AbortController();
    // An abandoned attempt may still be closing its download, or may have finished in spite of the abort.
    const result = previous ? previous.catch(() => load(stop.signal)) : load(stop.signal);
    const attempt = { result, stop, waiters: 0, loaded: false };
    result.then(
      () => (attempt.loaded = true),
      () => stop.abort(),
    );
    return attempt;
  }

  return {
    async get(signal) {
      signal.throwIfAborted();
      if (current?.loaded) return current.result;
      if (!current || current.stop.signal.aborted) current = start(current?.result);
      const attempt = current;
      attempt.waiters += 1;
      return new Promise((resolve, reject) => {
        const leave = (): void => {
          if (--attempt.waiters === 0) attempt.stop.abort(signal.reason);
          reject(signal.reason as Error);
        };
        signal.addEventListener("abort", leave, { once: true });
        void attempt.result.then(resolve, reject).finally(() => signal.removeEventListener("abort", leave));
      });
    },

    async release() {
      const attempt = current;
      current = undefined;
      attempt?.stop.abort();
      return attempt?.result.catch(() => undefined);
    },
  };
}
