import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { binomialTest, testInOrder, upperBound } from "./bound.js";
import { certify } from "./certify.js";
import { prospectOf } from "./prospect.js";

function randomFrom(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformFloat64(generator);
}

/** Each cheap model gives the reference's answer or a wrong one of its own, so two that agree are right. */
function optionsFor(conversations, seed = 0) {
  const wrongs = conversations.flat();
  const requests = wrongs.map((wrong) => ({
    groups: wrong.map((isWrong, model) => (isWrong ? model + 1 : 0)),
    costs: wrong.map((_, model) => 1 + model),
    reference: 0,
    referenceCost: 20,
    groupingCost: 0,
  }));
  let next = 0;
  const units = conversations.map((turns) => turns.map(() => next++));
  const agreementsOf = async (some) => some.map((one) => requests[one]);
  const changesOf = async (some, cascades) =>
    new Map(some.map((one) => [one, cascades.map(([{ models }]) => models.length === 1 && wrongs[one][models[0]])]));
  return { units, agreementsOf, changesOf, maxChange: 0.05, guardRate: 0, seed };
}

async function shareCertified(conversationsFrom, draws = 200) {
  let certified = 0;
  for (let seed = 0; seed < draws; seed++) {
    const { chosen } = await certify(optionsFor(conversationsFrom(randomFrom(seed)), seed));
    certified += Number(chosen?.cascade[0].models.length === 1);
  }
  return certified / draws;
}
const many = (length, make) => Array.from({ length }, make);

test("the bound is Clopper and Pearson's", () => {
  expect(upperBound(binomialTest(0, 59), 0.05)).toBeCloseTo(1 - 0.05 ** (1 / 59), 5);
  expect(upperBound(binomialTest(5, 100), 0.025)).toBeCloseTo(0.1128, 4);
});

test("a level is handed on only by a rejection, and a failure does not block what follows", () => {
  const levels = testInOrder([0.001, 0.03, 0.9, 0.02, 0.004], 0.05);
  expect(levels.map((level) => level?.toFixed(3))).toEqual(["0.030", "0.035", undefined, undefined, "0.005"]);
});

test("the luckiest of five models just over the limit is rarely certified, and one well under it mostly is", async () => {
  expect(await shareCertified((random) => many(400, () => [many(5, () => random() < 0.051)]))).toBeLessThan(0.05);
  expect(await shareCertified((random) => many(400, () => [[random() < 0.01]]), 50)).toBeGreaterThan(0.9);
});

test("turns that fail together are not counted as independent", async () => {
  const together = (random) => many(40, () => Array(10).fill([random() < 0.055]));
  expect(await shareCertified(together)).toBeLessThan(0.05);
  // The same turns, taken one by one, break the guarantee.
  expect(
    await shareCertified((random) => together(random).flatMap((turns) => turns.map((one) => [one]))),
  ).toBeGreaterThan(0.15);
});

test("long conversations weigh as much as their turns", async () => {
  // One conversation in fifty fails, but those hold 6% of the turns.
  const skewed = (random) => many(500, () => (random() < 0.2 ? Array(5).fill([random() < 0.11]) : [[false]]));
  expect(await shareCertified(skewed)).toBeLessThan(0.05);
  expect(await shareCertified((random) => many(400, () => many(4, () => [random() < 0.02])), 50)).toBeGreaterThan(0.9);
});

test("two unreliable models are certified as a pair that must agree", async () => {
  const random = randomFrom(1);
  const { chosen } = await certify(optionsFor(many(500, () => [many(2, () => random() < 0.15)])));
  expect(chosen.cascade).toEqual([{ models: expect.arrayContaining([0, 1]), acceptAt: 0.753 }]);
});

test("with too few requests it says how many more would do, and that many do", async () => {
  const flawless = (count) => optionsFor(many(count, () => [[false]]));
  const certificate = await certify(flawless(40));
  expect(certificate.chosen).toBeUndefined();
  const { moreRequests } = prospectOf(flawless(40), certificate);
  expect(moreRequests).toBeLessThan(400);
  expect((await certify(flawless(40 + moreRequests))).chosen).toBeDefined();
});

test("it promises nothing of more requests when every loop changes too much", async () => {
  const options = optionsFor(many(200, (_, index) => [[index % 5 === 0]]));
  expect(prospectOf(options, await certify(options))).toMatchObject({
    changedShare: expect.closeTo(0.2, 0.7),
    moreRequests: undefined,
  });
});
