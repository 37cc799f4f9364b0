import { oneLine, plural } from "@tl/viewer/text";
import type { Usage } from "@tl/core";
import truncate from "cli-truncate";

export function dollars(costUsd: number | null): string {
  if (costUsd === null) return "unknown";
  if (costUsd === 0) return "$0";
  return costUsd < 0.0001 ? "<$0.0001" : `$${costUsd.toFixed(4)}`;
}

export function spent({ calls, inputTokens, outputTokens, costUsd, seconds, estimated }: Usage): string {
  const bound = estimated ? "at most " : "";
  const cost = costUsd === null ? "cost unknown" : (costUsd > 0 ? bound : "") + dollars(costUsd);
  return `${plural(calls, "call")}, ${bound}${plural(inputTokens + outputTokens, "token")}, ${cost}, ${seconds.toFixed(1)} s`;
}

/** One safe line of at most `columns` cells. */
export function brief(text: string, columns: number): string {
  return truncate(oneLine(text.slice(0, columns * 8)), columns);
}

export function terminalWidth(): number {
  return process.stderr.columns || 100;
}
