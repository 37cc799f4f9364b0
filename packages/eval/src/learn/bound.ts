import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { sum } from "../stats/sum.js";

/** One independent piece of evidence: a lone request, or the turns of a conversation. */
export interface Unit {
  changed: number;
  turns: number;
}

/** Gives the p-value of "more than `share` of answers change". */
export type ChangeTest = (share: number) => number;

/** The exact binomial test. */
export const binomialTest =
  (changed: number, requests: number): ChangeTest =>
  (share) =>
    requests === 0 ? 1 : binomialCdf(changed, requests, share);

/** Shares of the largest stake that cannot go bankrupt. Their mean wealth is as valid as any one's. */
const STAKES = [0.2, 0.45, 0.7, 0.95];

/**
 * A test by betting (Waudby-Smith and Ramdas, 2024) that assumes nothing about turns within a conversation. Under the
 * hypothesis no stake gains on average, so wealth reaches 1/p with a chance of at most p. A conversation weighs as
 * much as it has turns, up to `maxTurns`.
 */
export function bettingTest(units: readonly Unit[], maxTurns: number): ChangeTest {
  return (share) => {
    const gain = ({ changed, turns }: Unit): number =>
      ((Math.min(turns, maxTurns) / maxTurns) * (share - changed / turns)) / (1 - share);
    const wealth = sum(STAKES, (stake) => Math.exp(sum(units, (unit) => Math.log1p(stake * gain(unit)))));
    return Math.min(1, STAKES.length / wealth);
  };
}

/** The least share that the test rejects at `level`. For the binomial test, that is the Clopper-Pearson bound. */
export function upperBound(test: ChangeTest, level: number): number {
  let [low, high] = [0, 1];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (test(middle) <= level) high = middle;
    else low = middle;
  }
  return high;
}

/**
 * The fallback procedure (Wiens, 2003): hypotheses are tested in a fixed order, and one that is rejected hands its level
 * on. Half of `alpha` starts at the first and half is spread over all, so one unlucky loop does not block the rest.
 * The chance of any false rejection is at most `alpha`. Gives the level at which each was rejected, if it was.
 */
export function testInOrder(pValues: readonly number[], alpha: number): (number | undefined)[] {
  let handedOn = alpha / 2;
  return pValues.map((p) => {
    const level = handedOn + alpha / 2 / pValues.length;
    handedOn = p <= level ? level : 0;
    return p <= level ? level : undefined;
  });
}
