import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";
import { expect, test } from "vitest";
import { judgeChanges } from "./judge-change.js";

const side = { model: "m", source: "simulated", accuracy: 0.8, costUsd: 0.01, tokens: 100 };
const pairing = (sums, next = {}) => ({
  base: side,
  next: { ...side, ...next },
  clusters: sums.map((sum) => ({ sum, size: 1 })),
});
const losses = (lost, of) => Array.from({ length: of }, (_, index) => (index < lost ? -1 : 0));
const failures = (change, limits = {}) => judgeChanges([change], limits)[0].failures.join();

/** Gates many pairs of runs over questions of mixed difficulty, and gives each gate's changes. */
function simulate({ gates, questions, repeats = 1, models = 1, drop = 0 }) {
  const generator = mersenne(7);
  const random = () => uniformFloat64(generator);
  const right = (chance) => Array.from({ length: repeats }).filter(() => random() < chance).length;
  const cluster = () => {
    const chance = 0.4 + 0.6 * Math.sqrt(random());
    return { sum: right(chance - drop) - right(chance), size: repeats };
  };
  const pair = () => ({ base: side, next: side, clusters: Array.from({ length: questions }, cluster) });
  return Array.from({ length: gates }, () => judgeChanges(Array.from({ length: models }, pair), {}));
}
const alarmRate = (gates) =>
  gates.filter((changes) => changes.some((change) => change.failures.length > 0)).length / gates.length;

test.each([{ questions: 20 }, { questions: 200 }, { questions: 40, repeats: 5 }, { questions: 100, models: 3 }])(
  "equal systems raise a false alarm at most one time in twenty: %o",
  (shape) => {
    const rate = alarmRate(simulate({ gates: 2000, ...shape }));
    expect(rate).toBeLessThanOrEqual(0.05);
    expect(rate).toBeGreaterThan(0);
  },
);

test.each([{ questions: 100 }, { questions: 400 }, { questions: 60, repeats: 5 }])(
  "a drop of the size that it says it can detect is caught about four times in five: %o",
  (shape) => {
    const stated = simulate({ gates: 50, ...shape }).map(([change]) => change.detectableDrop);
    const power = alarmRate(simulate({ gates: 500, ...shape, drop: stated.reduce((a, b) => a + b) / stated.length }));
    expect(power).toBeGreaterThanOrEqual(0.75);
    expect(power).toBeLessThan(0.95);
  },
);

test("five losses and no gain are significant, and four are not", () => {
  expect(failures(pairing(losses(5, 100)))).toMatch(/fell 5.0 points, which is significant/);
  expect(failures(pairing(losses(4, 100)))).toBe("");
  expect(failures(pairing(Array(50).fill(1)))).toBe("");
});

test("a drop past the limit fails even when it could be chance", () => {
  expect(failures(pairing(losses(3, 100)), { maxDrop: 0.02 })).toMatch(/past the limit of 2.0/);
  expect(failures(pairing(losses(3, 100)), { maxDrop: 0.03 })).toBe("");
});

test("a rise in cost fails only past a stated limit, and is judged on tokens without a price", () => {
  expect(failures(pairing([0], { costUsd: 0.013 }))).toBe("");
  expect(failures(pairing([0], { costUsd: 0.013 }), { maxCostRise: 0.3 })).toBe("");
  expect(failures(pairing([0], { costUsd: 0.013 }), { maxCostRise: 0.2 })).toMatch(/cost rose from \$0.01 to \$0.013/);
  expect(failures(pairing([0], { costUsd: null, tokens: 150 }), { maxCostRise: 0.2 })).toMatch(/tokens .* rose 50.0%/);
});
