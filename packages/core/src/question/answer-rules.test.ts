import { describe, expect, expectTypeOf, it } from "vitest";
import { z } from "zod";
import { createLoop, defineStrategy, field, type Model } from "../index.js";
import { mock } from "../mock.js";
import { scripted } from "../testing.js";

const sampling = defineStrategy({
  name: "sampling",
  options: z.object({ count: z.int() }),
  async run(ctx) {
    const reply = { reasoning: field.reasoning(), answer: field.answer() };
    const drafts = await ctx.map(Array.from({ length: ctx.options.count }), (_, ctx) => ctx.ask({ prompt: "", reply }));
    return (await ctx.tally(drafts, { drawn: ctx.options.count })).best;
  },
});
const loopOf = (model: Model, count = 1) => createLoop({ model, strategies: [sampling({ count })] });
const replying = (...texts: string[]) => scripted(({ sample }) => texts[sample]!);

describe("open questions", () => {
  const ESSAY = "Use two routes.\n\n```http\nGET /books\nAnswer: 200\n```\n\nPage by 20, so the limit is 20.";

  it.each([
    "Design a REST API for 2 kinds of book.",
    "Why is the sky blue?",
    "Any thoughts on my API?",
    "What is 2 + 2?",
  ])("come back whole: %s", async (question) => {
    expect((await loopOf(replying(`A plan.\nAnswer:\n${ESSAY}`)).solve(question)).answer).toBe(ESSAY);
  });

  it("come back whole when the model leaves the label out", async () => {
    expect((await loopOf(replying(ESSAY)).solve("Explain paging.")).answer).toBe(ESSAY);
    expect((await loopOf(replying(ESSAY)).solve("How many routes?", { answerKind: "long" })).answer).toBe(ESSAY);
  });

  it("get more room, unless the user set the cap", async () => {
    const model = replying(ESSAY);
    await loopOf(model).solve("Explain paging.");
    const capped = sampling({ count: 1 }).with({ roles: { main: { maxOutputTokens: 300 } } });
    await createLoop({ model, strategies: [capped] }).solve("Explain paging.");
    expect(model.requests.map(({ maxOutputTokens }) => maxOutputTokens)).toEqual([4096, 300]);
  });

  it("are tallied by one extra call", async () => {
    const model = scripted(({ sample, shape }) =>
      shape.format === "json" ? { c2_same_as: 2, c3_same_as: 2 } : `Essay ${sample}.`,
    );
    const result = await loopOf(model, 3).solve("Explain paging.");
    expect(result).toMatchObject({ answer: "Essay 1.", usage: { calls: 4 }, evidence: { agreement: 0.5 } });
  });

  it("are cut to the value when the caller says short", async () => {
    const result = await loopOf(replying("Answer: 20\n\nHope that helps!")).solve("Explain paging.", {
      answerKind: "short",
    });
    expect(result.answer).toBe("20");
  });
});

describe("typed answers", () => {
  const schema = z.object({ category: z.enum(["bug", "billing"]), note: z.string() });
  const QUESTION = "Classify: I was charged twice.";

  it("are typed, asked for as structured output, and equal whatever their key order", async () => {
    const model = replying(
      '{"answer":{"category":"bug","note":"x"}}',
      '```json\n{"explanation":"Money.","answer":{"note":"x","category":"billing"}}\n```',
      'Here it is: {"category":"billing","note":"x"}',
      '{"answer":{"category":"other","note":"x"}}',
    );
    const result = await loopOf(model, 4).solve(QUESTION, { schema });
    expectTypeOf(result.value).toEqualTypeOf<z.output<typeof schema> | undefined>();
    expect(result.value).toEqual({ category: "billing", note: "x" });
    expect(result.candidates[0]!.samples.filter(({ answer }) => answer === null)).toHaveLength(1);
    expect(model.requests[0]!.jsonSchema).toMatchObject({ properties: { answer: { required: ["category", "note"] } } });
  });

  it("vote on the named keys only", async () => {
    const texts = ["bug", "billing", "billing"].map((category, i) =>
      JSON.stringify({ answer: { category, note: `${i}` } }),
    );
    expect((await loopOf(replying(...texts), 3).solve(QUESTION, { schema })).value?.category).toBe("bug");
    expect(
      (await loopOf(replying(...texts), 3).solve(QUESTION, { schema, voteOn: ["category"] })).value?.category,
    ).toBe("billing");
    await expect(loopOf(replying(), 3).solve(QUESTION, { schema, voteOn: ["kind"] })).rejects.toThrow(
      /"kind".*category, note/,
    );
  });

  it("are never repaired from a cut-off reply", async () => {
    const model = scripted(() => ({ text: '{"answer":{"category":"bug","note":"hal', stopReason: "length" }));
    expect((await loopOf(model).solve(QUESTION, { schema })).status).toBe("no-answer");
  });

  it("reach the verifier as values, after the schema's transforms", async () => {
    const verify = (_: string, { value }: { value: Date }) => value.getUTCFullYear() === 2020;
    const dated = z.string().transform((text) => new Date(text));
    const result = await loopOf(replying('{"answer":"2019-01-01"}', '{"answer":"2020-01-01"}'), 2).solve("When?", {
      schema: dated,
      verify,
    });
    expect(result.value).toEqual(new Date("2020-01-01"));
  });

  it("work on the simulator, with a gold or without", async () => {
    const gold = { category: "billing", note: "twice" };
    expect((await loopOf(mock({ skill: 1, answers: { [QUESTION]: gold } })).solve(QUESTION, { schema })).value).toEqual(
      gold,
    );
    const tree: z.ZodType = z.object({
      size: z.int().min(3).max(9),
      at: z.iso.date(),
      kids: z.array(z.lazy(() => tree)),
    });
    expect((await loopOf(mock({ skill: 0 })).solve(QUESTION, { schema: tree })).status).toBe("answered");
  });

  it("can be one of a list of choices", async () => {
    const result = await loopOf(replying("Answer: maybe", "Answer: **Billing**."), 2).solve(QUESTION, {
      choices: ["bug", "billing"],
    });
    expectTypeOf(result.value).toEqualTypeOf<"bug" | "billing" | undefined>();
    expect(result).toMatchObject({ answer: "billing", value: "billing" });
  });
});
