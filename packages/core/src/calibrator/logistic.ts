import type { Calibration } from "../trace/spec.js";

/** What a fitted model makes of these features. A null one is missing, and counts as its mean. */
export function probability(
  { intercept, terms }: Calibration["stages"][number],
  features: Record<string, number | null>,
): number {
  let logOdds = intercept;
  for (const [name, term] of Object.entries(terms)) {
    const value = features[name] ?? null;
    // The fit says nothing of values beyond those that it saw.
    if (term && value !== null) logOdds += term.weight * (Math.min(term.max, Math.max(term.min, value)) - term.mean);
  }
  return 1 / (1 + Math.exp(-logOdds));
}
