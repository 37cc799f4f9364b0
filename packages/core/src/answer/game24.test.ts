import { expect, test } from "vitest";
import { game24 } from "./index.js";

const context = { question: "Make 24 from 3, 3, 8 and 8." };

test.each(["8 / (3 - 8/3)", "8 ÷ [3 − 8 ÷ 3] = 24", "24 = 8/(3-8/3)", "$\\frac{8}{3 - \\frac{8}{3}}$"])(
  "passes %s, in exact arithmetic",
  (answer) => {
    expect(game24()(answer, context)).toBe(true);
  },
);

test.each([
  "24",
  "3 * 8 = 24",
  "3 + 3 + 8 + 8 = 24",
  "3 * 8 * 8 / 8",
  "8 * 8 / (3 - 3)",
  "8 / (3 - 8/3",
  "8 / (3 - 8/3); exit()",
  "(".repeat(100_000),
])("fails wrong answer %#", (answer) => {
  expect(game24()(answer, context)).toBe(false);
});

test("prefers the numbers that it is given", () => {
  expect(game24([1, 2, 3, 4])("(1 + 2 + 3) x 4", context)).toBe(true);
});

test("says so when it has no four numbers", () => {
  expect(() => game24([1, 2])).toThrow(/four whole numbers/);
  expect(() => game24()("4 * 6", { question: "Make 24." })).toThrow(/lists no four numbers/);
});

test.each(["(10-4)(13-9)", "(10 - 4) \\* (13 - 9)"])("reads the multiplication in %s", (answer) => {
  expect(game24([4, 9, 10, 13])(answer, { question: "" })).toBe(true);
});
