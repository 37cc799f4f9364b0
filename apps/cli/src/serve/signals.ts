import type { RunningServer } from "@tl/server/internal";
import type { Log } from "../log.js";

const SIGNALS = ["SIGTERM", "SIGINT"] as const;
/** Under npm or tsx, one Ctrl-C arrives twice: from the terminal, and passed on by the parent. */
const ECHO_MS = 500;

/** Resolves when the server has stopped: true if every request finished, false if time or a second signal cut some off. */
export async function drainOnSignal(server: RunningServer, drainSeconds: number, log: Log): Promise<boolean> {
  let finished = true;
  let firstAt: number | undefined;
  let begin: () => void;
  const signalled = new Promise<void>((resolve) => (begin = resolve));
  const abort = (): void => {
    finished = false;
    log.warn("Aborting the requests that are still running.");
    server.abort();
  };
  const onSignal = (): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > ECHO_MS) abort();
    begin();
  };

  for (const signal of SIGNALS) process.on(signal, onSignal);
  await signalled;
  const drained = server.drain();
  log.info(`Stopping. Requests under way have ${drainSeconds} s to finish; a second signal aborts them.`);
  const timer = setTimeout(abort, drainSeconds * 1000);
  await drained;
  clearTimeout(timer);
  for (const signal of SIGNALS) process.off(signal, onSignal);
  return finished;
}
