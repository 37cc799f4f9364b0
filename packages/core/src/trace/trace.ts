import type { Usage } from "../budget/usage.js";
import type { TraceEvent } from "./events.js";

/** Everything that one solve did. */
export interface Trace {
  readonly events: readonly TraceEvent[];
  /** For people: a line per strategy, one for the whole, and the cause if there is no answer. */
  summary(): string;
  /** The stored format, which `readTraces` opens. */
  toJsonLines(): string;
}

function describeUsage({ calls, inputTokens, outputTokens, costUsd, seconds }: Usage): string {
  const cost = costUsd === null ? "cost unknown" : `$${costUsd.toFixed(4)}`;
  return `${calls} ${calls === 1 ? "call" : "calls"}, ${inputTokens + outputTokens} tokens, ${cost}, ${seconds.toFixed(1)} s`;
}

/** On one line and with no control characters, since it is printed to terminals. */
function brief(text: string, most = 60): string {
  const line = text.slice(0, 4 * most).replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ");
  return line.length > most ? `${line.slice(0, most - 3)}...` : line;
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
  const cause = result?.error ? `\n${brief(result.error.message, 400)}` : "";
  return `${outcome} (${describeUsage(usage)})${cause}`;
}

export function traceOf(events: readonly TraceEvent[]): Trace {
  return {
    events,
    summary: () => events.flatMap(summarise).join("\n"),
    toJsonLines: () => events.map((event) => `${JSON.stringify(event)}\n`).join(""),
  };
}
