/** The two largest vote counts, and how many samples may still be drawn. */
export interface Standing {
  leader: number;
  runnerUp: number;
  left: number;
}

/**
 * The Beta rule of Aggarwal et al. (arXiv:2305.11860): the probability, from a uniform prior, that the leader is truly
 * commoner than the runner-up. For whole counts the Beta tail is a binomial sum.
 */
function leadProbability(leader: number, runnerUp: number): number {
  const trials = leader + runnerUp + 1;
  let term = 0.5 ** trials;
  let against = 0;
  for (let k = 0; k <= runnerUp; k++) {
    against += term;
    term *= (trials - k) / (k + 1);
  }
  return 1 - against;
}

/** The fewest further samples that could settle the vote, which they do by all going to the leader. 0 once it is settled. */
export function samplesToSettle({ leader, runnerUp, left }: Standing, stopAt: number): number {
  for (let more = 0; more < left; more++) {
    const votes = leader + more;
    const outOfReach = votes - runnerUp > left - more;
    if (outOfReach || leadProbability(votes, runnerUp) >= stopAt) return more;
  }
  return left;
}
