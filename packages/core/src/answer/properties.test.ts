import fc from "fast-check";
import { expect, test } from "vitest";
import { extractAnswer, gradeReply, sameAnswer, sameAnswerCached } from "./index.js";

const options = { seed: 24, numRuns: 500 };
const piece = fc.constantFrom(
  ...String.raw`0 1 2 12 000 . , - + / * ** ^ = % $ ( ) [ ] { } ' " : ! ± x A e km pm or not is May \frac \sqrt \pi \boxed{`.split(
    " ",
  ),
  " ",
  ", ",
);
const scrap = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(""));
const noise = fc
  .array(
    fc.oneof(scrap, fc.string({ unit: "binary" }), fc.constantFrom("\n", "Answer: ", "</think>", "```", '"answer": ')),
  )
  .map((parts) => parts.join(""));

const amount = fc.bigInt({ min: -(10n ** 20n), max: 10n ** 20n });
const small = fc.bigInt({ min: -30n, max: 30n });
const spelling = fc.constantFrom<(value: bigint) => string>(
  (value) => `${value}`,
  (value) => `${value}.00`,
  (value) => value.toLocaleString("en-US"),
  (value) => `$${value}`,
  (value) => `${value * 3n}/3`,
  (value) => `\\frac{${value * 2n}}{2}`,
  (value) => `${value * 10n}e-1`,
  (value) => `**${value}**`.replace("-", "−"),
  (value) => `x = ${value}`,
);

test("comparison is symmetric, cached or not", () => {
  const cached = sameAnswerCached();
  fc.assert(
    fc.property(scrap, scrap, (a, b) => {
      const same = sameAnswer(a, b);
      expect([sameAnswer(b, a), cached(a, b), cached(b, a)]).toEqual([same, same, same]);
    }),
    options,
  );
});

test("an answer matches itself, whatever the space round it", () => {
  fc.assert(
    fc.property(noise, (text) => sameAnswer(text, ` ${text}\n`)),
    options,
  );
});

test("extracting an extracted answer changes nothing", () => {
  fc.assert(
    fc.property(scrap, (text) => {
      const once = extractAnswer(`Answer: ${text}`);
      fc.pre(once?.marked === true);
      expect(extractAnswer(`<answer>${once.answer}</answer>`)).toEqual(once);
    }),
    options,
  );
});

test("every spelling of a number matches, and no spelling of another does", () => {
  fc.assert(
    fc.property(fc.oneof(amount, small), small, spelling, spelling, (value, step, one, other) => {
      expect(sameAnswer(one(value), other(value))).toBe(true);
      expect(sameAnswer(one(value), other(value + step))).toBe(step === 0n);
      expect(sameAnswer(one(value), other(-value))).toBe(value === 0n);
    }),
    options,
  );
});

test("distinct tuples, strings and polynomials never merge", () => {
  const digits = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 3 });
  const shape = fc.constantFrom<(values: number[]) => string>(
    (values) => `(${values.join(",")})`,
    (values) => values.join(", "),
    (values) => `'${values.map((value) => " aA"[value - 1]).join("")}'`,
    (values) => values.map((value, power) => `${value}x^${power + 1}`).join(" + "),
  );
  fc.assert(
    fc.property(
      digits,
      digits,
      shape,
      (a, b, write) => sameAnswer(write(a), ` ${write(b)}`) === (a.join() === b.join()),
    ),
    options,
  );
});

test("a reply that ends in an answer line reads as that answer, whatever came before", () => {
  fc.assert(
    fc.property(noise, (before) => {
      expect(extractAnswer(`${before}\nAnswer: 42`)).toEqual({ answer: "42", marked: true });
    }),
    options,
  );
});

test("grading never throws", () => {
  fc.assert(
    fc.property(noise, noise, (reply, gold) => typeof gradeReply(reply, gold) === "boolean"),
    options,
  );
});
