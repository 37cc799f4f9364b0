import type { Usage } from "../budget/usage.js";
import type { TraceEvent } from "./events.js";

/** Everything that one solve did. */
export interface Trace {
  readonly events: readonly TraceEvent[];
  /** A line per strategy and one for the whole, for people. */
  summary(): string;
  /** The stored format, which `readTraces` opens. */
  toJsonLines(): string;
}

function describeUsage({ calls, inputTokens, outputTokens, costUsd, seconds }: Usage): string {
  const cost = costUsd === null ? "cost unknown" : `$${costUsd.toFixed(4)}`;
  return `${calls} ${calls === 1 ? "call" : "calls"}, ${inputTokens + outputTokens} tokens, ${cost}, ${seconds.toFixed(1)} s`;
}

/** On one line and with no control characters, since it is printed to terminals. */
function brief(text: string): string {
  const line = text.slice(0, 200).replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ");
  return line.length > 60 ? `${line.slice(0, 57)}...` : line;
}

function summarise(event: TraceEvent): string | [] {
  if (event.type === "solve.start") return event.simulated ? "Simulated: these replies are not a model's." : [];
  if (event.type === "strategy.end" && event.id === event.strategy) {
    const outcome = event.answer === null ? "no answer" : brief(event.answer);
    return `${brief(event.strategy)}: ${outcome} (${brief(event.stopReason)}; ${describeUsage(event.usage)})`;
  }
  if (event.type !== "solve.end") return [];
  const { result, usage } = event;
  const outcome = result?.winner
    ? `${brief(result.winner)} wins by ${result.adjudication.by}`
    : (result?.status ?? "aborted");
  return `${outcome} (${describeUsage(usage)})`;
}

export function traceOf(events: readonly TraceEvent[]): Trace {
  return {
    events,
    summary: () => events.flatMap(summarise).join("\n"),
    toJsonLines: () => events.map((event) => `${JSON.stringify(event)}\n`).join(""),
  };
}
