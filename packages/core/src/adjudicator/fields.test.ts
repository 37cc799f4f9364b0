import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { createLoop, defineStrategy, field, type LoopOptions, type SolveOptions } from "../index.js";
import { scripted } from "../testing.js";

const once = defineStrategy({ name: "once", run: (ctx) => ctx.ask({ prompt: "", reply: { answer: field.answer() } }) });

/** One strategy for each answer, which a string gives as JSON text. */
function loopOf(answers: unknown[], options: Partial<LoopOptions> = {}, weights: number[] = []) {
  const strategies = answers.map((answer, i) => {
    const json = typeof answer === "string" ? answer : JSON.stringify(answer);
    const model = scripted(() => ({ text: `{"answer":${json}}`, stopReason: "done" }));
    return once().with({ name: `s${i}`, model, weight: weights[i] });
  });
  return createLoop({ model: scripted({}), strategies, schema: z.unknown(), critic: false, ...options });
}

const byField = (answers: unknown[], options?: SolveOptions) => loopOf(answers, { vote: "fields" }).solve("Q", options);

const RIGHT = { a: 1, b: 2, c: 3, d: 4, e: 5 };
const EACH_WRONG = Object.keys(RIGHT).map((key) => ({ ...RIGHT, [key]: 0 }));

describe("a vote by field", () => {
  it("is right where every sample has a different wrong field, and calls no critic", async () => {
    const result = await loopOf(EACH_WRONG, { critic: undefined }).solve("Q", { vote: "fields" });
    expect(result).toMatchObject({ value: RIGHT, usage: { calls: 5 }, adjudication: { by: "vote", merged: true } });
    expect(result.evidence).toMatchObject({ share: 0.8, runnerUp: 0.2 });
    expect(result.fields?.["/a"]?.alternatives).toEqual([{ value: 0, share: 0.2 }]);
  });

  it("is not the default, and a solve can turn it off", async () => {
    expect((await loopOf(EACH_WRONG).solve("Q")).value).toEqual(EACH_WRONG[0]);
    expect((await byField(EACH_WRONG, { vote: "whole" })).value).toEqual(EACH_WRONG[0]);
  });

  it("changes a loop's fingerprint only when it is on", () => {
    const [unset, whole, fields] = [undefined, "whole", "fields"].map(
      (vote) => loopOf([1], { vote } as never).fingerprint,
    );
    expect(whole).toBe(unset);
    expect(fields).not.toBe(unset);
  });

  const [pen, ink, pad, tax] = ["blue pen", "black ink", "note pad", "sales tax"].map((name, i) => ({
    name,
    cents: i,
  }));

  it.each([
    [
      "an inserted item",
      [
        [tax, pen, ink],
        [pen, { ...ink, cents: 9 }],
        [{ ...pen, cents: 9 }, ink],
      ],
      [pen, ink],
    ],
    [
      "a dropped item",
      [
        [pen, pad],
        [ink, pad],
        [pen, ink],
      ],
      [pen, ink, pad],
    ],
    [
      "another order",
      [
        [pad, ink, pen],
        [pen, ink, pad, tax],
        [pen, ink, pad],
      ],
      [pen, ink, pad],
    ],
    [
      "a repeated item",
      [
        [pen, ink],
        [pen, pen, ink, tax],
        [pen, pen, ink],
      ],
      [pen, pen, ink],
    ],
    ["different strays", [["a", "x"], ["a", "y"], ["a", "z"], ["a"], ["a"]], ["a"]],
    [
      "a series",
      [
        [0, 0, 1],
        [0, 1, 0],
        [1, 0, 0],
      ],
      [0, 0, 0],
    ],
    [
      "a shifted series",
      [
        [9, 1, 2, 3],
        [1, 5, 3],
        [1, 2, 4],
      ],
      [1, 2, 3],
    ],
    [
      "labels",
      [
        ["yes", "no", "no"],
        ["no", "yes", "no"],
        ["no", "no", "yes"],
      ],
      ["no", "no", "no"],
    ],
    ["a rare key", [{ a: 1, x: 1 }, { a: 1, y: 1 }, { a: 2 }], { a: 1 }],
    ["null and absent", [{ a: "x", b: 1 }, { a: null, b: 2 }, { b: 2 }, { a: null, b: 3 }], { a: null, b: 2 }],
    [
      "paraphrases",
      [{ a: null }, { a: null }, { a: "due in May" }, { a: "due May" }, { a: "due in late May" }],
      { a: "due in May" },
    ],
    [
      "case",
      [{ a: "Rome" }, { a: "Rome" }, { a: "oslo" }, { a: "Oslo" }, { a: "Oslo." }, { a: "Oslo" }],
      { a: "Oslo" },
    ],
  ])("sees through %s", async (_, answers, merged) => {
    expect((await byField(answers)).value).toEqual(merged);
  });

  it("keeps big numbers apart, and their digits", async () => {
    const result = await byField(["[9007199254740992,1]", "[9007199254740993,2]", "[9007199254740993,3]", "[5,1]"]);
    expect(result.answer).toBe("[9007199254740993,1]");
    expect(result.fields?.["/0"]?.alternatives[0]).toEqual({ value: "9007199254740992", share: 0.25 });
  });

  it("weighs votes", async () => {
    const answers = [
      { a: 1, b: 1 },
      { a: 2, b: 2 },
      { a: 2, b: 3 },
      { a: 3, b: 3 },
    ];
    const result = await loopOf(answers, { vote: "fields" }, [2.5, 1, 1, 2]).solve("Q");
    expect(result.value).toEqual({ a: 1, b: 3 });
  });

  const sum = ({ a, b, c, d, e }: typeof RIGHT) => a + b + c + d + e;

  it("gives the best whole answer if the merged one fails the schema or the verifier", async () => {
    const schema = z.record(z.string(), z.number()).refine((value) => sum(value as never) < 15);
    const verify = (answer: string) => sum(JSON.parse(answer)) < 15;
    for (const [options, cause] of [
      [{ schema }, "schema"],
      [{ verify }, "verifier"],
    ] as const) {
      const result = await byField(EACH_WRONG, options);
      expect(result).toMatchObject({ value: EACH_WRONG[0], warnings: [expect.stringContaining(cause)] });
      expect(result.adjudication.merged).toBeUndefined();
    }
  });

  it("can pass a verifier that every sample failed, and replays without it", async () => {
    const loop = loopOf(EACH_WRONG);
    const first = await loop.solve("Q", { vote: "fields", verify: (answer) => sum(JSON.parse(answer)) === 15 });
    expect(first).toMatchObject({ value: RIGHT, evidence: { verified: true } });
    const { trace, ...again } = await loop.solve("Q", { replay: first.trace, verify: () => false });
    expect(first).toMatchObject(again);
  });

  it("is as sure as the least sure of the keys that count", async () => {
    const answers = ["x", "y", "z"].map((note) => ({ kind: "bug", note }));
    expect((await byField(answers)).evidence?.share).toBeCloseTo(1 / 3);
    expect((await byField(answers, { voteOn: ["kind"] })).evidence?.share).toBe(1);
  });

  it("gives any value that a majority wrote, and a confidence for whatever it gives", async () => {
    const value = fc.jsonValue({ maxDepth: 3 }).map((json) => JSON.stringify(json));
    await fc.assert(
      fc.asyncProperty(value, value, value, async (most, a, b) => {
        expect((await byField([a, most, b, most, most])).value).toEqual(JSON.parse(most));
        const fields = Object.values((await byField([a, b, most])).fields ?? {});
        expect(fields.length).toBeGreaterThan(0);
        for (const { confidence } of fields) expect(confidence >= 0 && confidence <= 1).toBe(true);
      }),
      { seed: 14, numRuns: 100 },
    );
  });
});

describe("result.fields", () => {
  it("has every leaf of a whole answer, and doubts only those that samples differ on", async () => {
    const answer = { "a/b~": 1, rows: ["one", "two"], none: [], total: 5 };
    const others = [
      { ...answer, rows: ["zero", "one", "two"], total: 6 },
      { ...answer, total: undefined },
    ];
    const { fields = {}, fieldsCalibrated } = await loopOf([answer, ...others]).solve("Q");
    expect(Object.keys(fields).sort()).toEqual(["/a~1b~0", "/none", "/rows/0", "/rows/1", "/total"]);
    expect(fields["/rows/1"]).toEqual(fields["/a~1b~0"]);
    expect(fields["/total"]?.confidence).toBeLessThan(fields["/rows/1"]!.confidence);
    expect(fields["/total"]?.alternatives.map(({ value }) => value)).toEqual([6, null]);
    expect(fieldsCalibrated).toBe(false);
  });

  it("has the empty pointer for a scalar, and is absent without a schema", async () => {
    expect(Object.keys((await loopOf([7]).solve("Q")).fields ?? {})).toEqual([""]);
    expect((await loopOf([7], { schema: undefined, vote: "fields" }).solve("Q")).fields).toBeUndefined();
  });
});
