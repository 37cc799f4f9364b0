import type { Usage } from "@tl/core";
import { plural } from "./words.js";

/** Four decimals, or as many as a small cost needs to show its digits. */
export function dollars(costUsd: number | null): string {
  if (costUsd === null) return "unknown";
  return costUsd < 0.001 ? preciseDollars(costUsd) : `$${costUsd.toFixed(4)}`;
}

const dollarDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

/** With three digits however small, as a mean cost needs. */
export const preciseDollars = (usd: number): string => `$${usd >= 1 ? usd.toFixed(2) : dollarDigits.format(usd)}`;

export function spent({ calls, inputTokens, outputTokens, costUsd, seconds, estimated }: Usage): string {
  const bound = estimated ? "at most " : "";
  const cost = costUsd === null ? "cost unknown" : (costUsd > 0 ? bound : "") + dollars(costUsd);
  return `${plural(calls, "call")}, ${bound}${plural(inputTokens + outputTokens, "token")}, ${cost}, ${seconds.toFixed(1)} s`;
}
