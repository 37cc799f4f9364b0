import fc from "fast-check";
import { expect, test } from "vitest";
import { accuracyInterval, differenceInterval, percentile } from "./intervals.js";
import { holm, signFlipTest } from "./significance.js";

const times = (count, value) => Array(count).fill(value);
const singles = (sums) => sums.map((sum) => ({ sum, size: 1 }));
// Bentur et al. (2009), as analysed by Fagerland, Lydersen and Laake (2013, 2014): 21 pairs, 1 gain and 7 losses.
const bentur = [1, ...times(7, -1), ...times(13, 0)];

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
  [29, 29, 0.883, 1],
])("%i of %i has the score interval in Newcombe (1998)", (right, total, low, high) => {
  const interval = accuracyInterval(singles([...times(right, 1), ...times(total - right, 0)]));
  expect(interval.low).toBeCloseTo(low, 4);
  expect(interval.high).toBeCloseTo(high, 4);
});

test("repeats that always agree add no certainty, and repeats that vary add some", () => {
  const once = accuracyInterval(singles([...times(30, 1), ...times(20, 0)]));
  const copies = accuracyInterval([...times(30, 10), ...times(20, 0)].map((sum) => ({ sum, size: 10 })));
  const varied = accuracyInterval([...times(25, 4), ...times(25, 8)].map((sum) => ({ sum, size: 10 })));
  expect(copies.low).toBeCloseTo(once.low, 10);
  expect(varied.low).toBeGreaterThan(once.low + 0.05);
});

test("one repeat gives the published exact McNemar p-value and Bonett-Price interval", () => {
  expect(signFlipTest(bentur).twoSided).toBeCloseTo(0.0703, 4);
  const { value, low, high } = differenceInterval(singles(bentur));
  expect([value, low, high].map((x) => x.toFixed(3))).toEqual(["-0.286", "-0.508", "-0.013"]);
});

test("Darwin's maize gives Fisher's (1935) count of 863 sign patterns in 32,768", () => {
  const differences = [49, -67, 8, 16, 6, 23, 28, 41, 14, 29, 56, 24, 75, 60, -48];
  expect(signFlipTest(differences).twoSided).toBeCloseTo((2 * 863) / 32_768, 10);
});

test("the p-value of a drop is the share of all sign patterns that are as bad", () => {
  const property = fc.property(fc.array(fc.integer({ min: -4, max: 4 }), { maxLength: 9 }), (differences) => {
    const totals = differences.reduce((all, d) => all.flatMap((total) => [total + d, total - d]), [0]);
    const observed = differences.reduce((a, b) => a + b, 0);
    expect(signFlipTest(differences).drop).toBeCloseTo(totals.filter((t) => t <= observed).length / totals.length, 10);
  });
  fc.assert(property, { seed: 1 });
});

test("the exact test stays exact for 100,000 questions", () => {
  // scipy.stats.binomtest(49_700, 100_000).pvalue
  expect(signFlipTest([...times(49_700, 1), ...times(50_300, -1)]).twoSided).toBeCloseTo(0.058197, 5);
});

test("Holm's correction matches R's p.adjust", () => {
  expect(holm([0.01, 0.04, 0.03])).toEqual([0.03, 0.06, 0.06]);
  expect(holm([0.6, 0.6])).toEqual([1, 1]);
});

test("percentiles are by nearest rank", () => {
  expect([0.05, 0.3, 0.5, 1].map((share) => percentile([15, 20, 35, 40, 50], share))).toEqual([15, 20, 35, 50]);
});
