import type { Evidence } from "../trace/result.js";

/** A ranking, not a probability: it rises with agreement, the rubric score and the winner's lead. */
export function unfittedConfidence({ samples, share, agreement, rubric, lead, verified, invalid }: Evidence): number {
  if (invalid) return 0;
  // Two of two is weaker evidence than seven of seven.
  const support = (agreement * (samples - 1)) / (samples - 0.5);
  const byVote = 0.05 + 0.25 * share + 0.68 * support;
  const judged = rubric === null ? byVote : 0.6 * byVote + 0.28 * rubric + 0.12 * (lead ?? 0);
  if (verified === null) return judged;
  return verified ? 0.9 + 0.1 * judged : 0.1 * judged;
}
