import { expect, test } from "vitest";
import { seedOf } from "../hash.js";
import { deal } from "../shuffle.js";
import { crossValidate, fitStages, forecasts } from "./fit.js";
import { eceNoise, metricsOf, riskCoverage } from "./metrics.js";
import { certify } from "./threshold.js";

const chance = (...parts) => (seedOf(...parts) % 10_000) / 10_000;
const evidenceAt = (share) => ({
  samples: 5,
  share,
  agreement: share,
  runnerUp: 0,
  rubric: null,
  lead: null,
  replyTokens: null,
  verified: null,
  verifierScore: null,
  stoppedEarly: false,
  stage: 0,
});
const observed = (share, correct) => ({ evidence: evidenceAt(share), correct, confidence: share, earlier: [] });
const flipped = (repeats) => repeats.map((one) => ({ ...one, correct: !one.correct }));

/** A world whose true chance of being right is known at every share. */
const truth = (share) => 1 / (1 + Math.exp(1 - 4 * share));
const SHARES = Array.from({ length: 20 }, (_, i) => (i + 1) / 20);
const world = (length, seed) =>
  Array.from({ length }, (_, n) => {
    const share = SHARES[n % SHARES.length];
    return [observed(share, chance(seed, n) < truth(share))];
  });

test("ECE, Brier, AUROC and the risk-coverage curve match a worked example", () => {
  const given = [
    ...[true, true, false].map((correct) => ({ confidence: 0.9, correct })),
    { confidence: 0.2, correct: false },
  ];
  const { ece, brier, auroc } = metricsOf(given);
  expect(ece).toBeCloseTo((3 * (0.9 - 2 / 3) + 0.2) / 4);
  expect(brier).toBeCloseTo((0.01 + 0.01 + 0.81 + 0.04) / 4);
  expect(auroc).toBeCloseTo(0.75);
  expect(riskCoverage(given)).toEqual([
    { coverage: 0.75, risk: expect.closeTo(1 / 3) },
    { coverage: 1, risk: expect.closeTo(0.5) },
  ]);
});

test("the fit recovers the true probabilities", () => {
  const fit = fitStages(world(4000, 0));
  for (const share of [0.1, 0.5, 0.9]) {
    expect(Math.abs(forecasts(fit, [observed(share, true)])[0].confidence - truth(share))).toBeLessThan(0.03);
  }
});

test("a signal that separates the outcomes still leaves doubt", () => {
  const fit = fitStages(Array.from({ length: 60 }, (_, n) => [observed(n % 2 ? 1 : 0.2, n % 2 === 1)]));
  const { confidence } = forecasts(fit, [observed(1, true)])[0];
  expect(confidence).toBeGreaterThan(0.9);
  expect(confidence).toBeLessThan(0.995);
});

test("repeating the same answers makes the fit no surer, and the ECE no more telling", () => {
  const once = world(60, 1);
  const often = once.map(([one]) => Array(20).fill(one));
  expect(fitStages(often).stages[0].intercept).toBeCloseTo(fitStages(once).stages[0].intercept, 6);
  expect(eceNoise(often)).toBeCloseTo(eceNoise(once), 6);
});

test("no repeat of a question has a say in that question's cross-validated forecasts", () => {
  const questions = world(60, 2).map(([one], n) => (n === 7 ? [one, one, one] : [one]));
  const own = (all) => crossValidate(all, 0).find(({ length }) => length === 3);
  const [before, after] = [own(questions), own(questions.with(7, flipped(questions[7])))];
  expect(after.map(({ confidence }) => confidence)).toEqual(before.map(({ confidence }) => confidence));
  expect(after[0].correct).not.toBe(before[0].correct);
});

test("the questions that test a threshold have no say in the fit", () => {
  const questions = world(200, 3);
  const [held] = deal(questions, 2, 0);
  const changed = questions.map((repeats) => (held.includes(repeats) ? flipped(repeats) : repeats));
  const [before, after] = [certify(questions, 0.3, 0), certify(changed, 0.3, 0)];
  expect(after.fit).toEqual(before.fit);
  expect([before.certified, after.certified]).toEqual([true, false]);
});

test("the bound is exact, and counts a repeated question once", () => {
  // 0.95 to the 45th is the first power under 0.1.
  const flawless = (heldOut) => Array.from({ length: 2 * heldOut }, () => Array(3).fill(observed(1, true)));
  expect(certify(flawless(45), 0.05, 0).certified).toBe(true);
  expect(certify(flawless(44), 0.05, 0).certified).toBe(false);
});

test("over 200 fresh runs, at most one in ten certifies a threshold whose true error is over the target", () => {
  const errors = Array.from({ length: 200 }, (_, seed) => {
    const { fit, certified, test: outcome } = certify(world(400, seed), 0.2, seed);
    const kept = SHARES.filter((share) => forecasts(fit, [observed(share, true)])[0].confidence >= outcome.threshold);
    return certified ? kept.reduce((sum, share) => sum + 1 - truth(share), 0) / kept.length : [];
  }).flat();
  expect(errors.length).toBeGreaterThan(150);
  expect(errors.filter((error) => error > 0.2).length).toBeLessThanOrEqual(20);
});
