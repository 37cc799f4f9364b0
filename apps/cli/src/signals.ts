const SIGNALS = ["SIGTERM", "SIGINT"] as const;
/** Under npm or tsx, one Ctrl-C arrives twice: from the terminal, and passed on by the parent. */
const ECHO_MS = 500;

/** Calls `drain` on the first signal to stop, and `abort` on later ones. Returns the way to stop listening. */
export function onStopSignals(drain: (signal: NodeJS.Signals) => void, abort: () => void): () => void {
  let firstAt: number | undefined;
  const onSignal = (signal: NodeJS.Signals): void => {
    if (firstAt === undefined) {
      firstAt = performance.now();
      drain(signal);
    } else if (performance.now() - firstAt > ECHO_MS) abort();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return () => SIGNALS.forEach((signal) => process.off(signal, onSignal));
}
