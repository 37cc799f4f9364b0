/**
 * Page's CUSUM test of "at most `maxChange` of answers differ", run against three alternatives at once: a slight rise,
 * a clear one and a breakdown. A sum never falls below zero, so a long calm earns no credit against a later failure.
 */

/** Each alternative multiplies the odds of a change by one of these. */
const ODDS_RATIOS = [1.5, 3, 9];

/** While the limit holds, the mean number of samples before a false trip is at least this (Lorden, 1971). */
const SAMPLES_PER_FALSE_TRIP = 10_000;

const THRESHOLD = Math.log(SAMPLES_PER_FALSE_TRIP * ODDS_RATIOS.length);

export interface Count {
  sampled: number;
  changed: number;
}

export interface Evidence extends Count {
  /** For each alternative, the samples since its sum was last zero. The sum follows from these counts. */
  runs: Count[];
  /** The run that passed the threshold. Nothing is counted after it. */
  trip?: Count;
}

const NONE: Count = { sampled: 0, changed: 0 };

export const NO_EVIDENCE: Evidence = { ...NONE, runs: ODDS_RATIOS.map(() => NONE) };

function logLikelihoodRatio({ sampled, changed }: Count, oddsRatio: number, maxChange: number): number {
  return changed * Math.log(oddsRatio) - sampled * Math.log1p(maxChange * (oddsRatio - 1));
}

/** The evidence after one more sampled answer. */
export function observe(evidence: Evidence, isChanged: boolean, maxChange: number): Evidence {
  if (evidence.trip) return evidence;
  const add = ({ sampled, changed }: Count): Count => ({ sampled: sampled + 1, changed: changed + Number(isChanged) });
  let trip: Count | undefined;
  const runs = ODDS_RATIOS.map((oddsRatio, index) => {
    const run = add(evidence.runs[index] ?? NONE);
    const sum = logLikelihoodRatio(run, oddsRatio, maxChange);
    if (sum >= THRESHOLD) trip = run;
    return sum > 0 ? run : NONE;
  });
  const { sampled, changed } = add(evidence);
  return { sampled, changed, runs, trip };
}
