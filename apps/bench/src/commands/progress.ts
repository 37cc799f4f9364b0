import { SingleBar } from "cli-progress";
import { dollars } from "../report/format.js";
import type { Progress } from "../run/run-bench.js";

const LOG_EVERY_MS = 15_000;

/** A bar on a terminal, and a line now and then in a log. */
export function progressBar(): { update: (progress: Progress) => void; stop: () => void } {
  const bar = new SingleBar({
    stream: process.stderr,
    format: "{bar} {value}/{total}  spent {spent}  {left} left",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    clearOnComplete: true,
    linewrap: null,
    noTTYOutput: true,
    notTTYSchedule: LOG_EVERY_MS,
  });
  const started = performance.now();
  let isStarted = false;

  function update({ total, finished, resumed, spentUsd }: Progress): void {
    const secondsLeft = (((performance.now() - started) / 1000) * (total - finished)) / (finished - resumed);
    const left = secondsLeft < 90 ? `${Math.ceil(secondsLeft)}s` : `${Math.round(secondsLeft / 60)}m`;
    const payload = { spent: dollars(spentUsd), left: finished === total ? "0s" : finished === resumed ? "?" : left };
    if (isStarted) return bar.update(finished, payload);
    isStarted = true;
    bar.start(total, finished, payload);
  }
  return { update, stop: () => bar.stop() };
}
