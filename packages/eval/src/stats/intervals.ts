import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";

/** A point estimate with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** One question's total over its repeats. Repeats of a question are not independent, so it is the unit. */
export interface Cluster {
  sum: number;
  size: number;
}

export const zScore = (probability: number): number => normalQuantile(probability, 0, 1);

const Z_95 = zScore(0.975);

/** Wilson's score interval. `trials` may be an effective, fractional count. */
function wilson(share: number, trials: number): Estimate {
  const pull = Z_95 ** 2 / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const margin = (Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / trials)) / (1 + pull);
  return { value: share, low: share === 0 ? 0 : centre - margin, high: share === 1 ? 1 : centre + margin };
}

/** The mean over all trials, and the cluster-robust variance of that mean. */
export function clusteredMean(clusters: readonly Cluster[]): { mean: number; variance: number; trials: number } {
  const trials = clusters.reduce((total, { size }) => total + size, 0);
  const mean = clusters.reduce((total, { sum }) => total + sum, 0) / trials;
  const squares = clusters.reduce((total, { sum, size }) => total + (sum - mean * size) ** 2, 0);
  return { mean, variance: squares / trials ** 2, trials };
}

/** Wilson's interval at the effective sample size, which lies between the count of questions and that of trials. */
export function accuracyInterval(clusters: readonly Cluster[]): Estimate {
  const { mean, variance, trials } = clusteredMean(clusters);
  const spread = mean * (1 - mean);
  const effective = spread === 0 ? clusters.length : spread / variance;
  return wilson(mean, Math.min(trials, Math.max(clusters.length, effective)));
}

/**
 * The interval of a paired difference, where a cluster's sum is wins less losses. It is Bonett and Price's: one
 * imagined win and one imagined loss keep it from collapsing when few answers differ.
 */
export function differenceInterval(clusters: readonly Cluster[]): Estimate {
  const { mean: value, trials } = clusteredMean(clusters);
  const size = trials / clusters.length;
  const { mean, variance } = clusteredMean([...clusters, { sum: 1, size }, { sum: -1, size }]);
  const margin = Z_95 * Math.sqrt(variance);
  return { value, low: Math.max(-1, mean - margin), high: Math.min(1, mean + margin) };
}

/** The nearest-rank percentile, so that it is always a value that occurred. */
export function percentile(sorted: ArrayLike<number>, share: number): number | undefined {
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}
