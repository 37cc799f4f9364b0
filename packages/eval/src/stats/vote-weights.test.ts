import { expect, test } from "vitest";
import { seedOf } from "../hash.js";
import { fitWeights } from "./vote-weights.js";

const draws = (skill, name) => (n) => (seedOf(name, n) % 100 < skill ? "right" : `wrong ${seedOf(n, name) % 2}`);
const weightsOf = (voters, length = 600) =>
  fitWeights(
    Array.from({ length }, (_, n) => {
      const said = voters.map((voter) => voter(n));
      return [...new Set(said)].map((one) => ({ votes: said.map((own) => +(own === one)), correct: one === "right" }));
    }),
  );

test("a strong voter outweighs two weak ones", () => {
  const [strong, a, b] = weightsOf([draws(92, "s"), draws(50, "a"), draws(50, "b")]);
  expect(strong).toBe(1);
  expect(a + b).toBeLessThan(1);
});

test("copies share one voter's weight", () => {
  const [copy, , alone] = weightsOf([draws(70, "a"), draws(70, "a"), draws(70, "b"), draws(70, "c")]);
  expect(copy / alone).toBeCloseTo(0.5, 0.6);
});

test("with nothing contested, all weigh the same", () => {
  expect(weightsOf([() => "right", () => "right"])).toEqual([1, 1]);
});
