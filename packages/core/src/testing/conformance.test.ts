import { expect, test } from "vitest";
import { defineStrategy, field, withFallback, type StrategyDefinition } from "../index.js";
import { checkConformance, scripted } from "../testing.js";

const ANSWER = { prompt: "Solve it.", reply: { answer: field.answer() } };
const strategyOf = (run: StrategyDefinition<never, never, "main">["run"]) =>
  defineStrategy({ name: "subject", run })({});
const sound = strategyOf((ctx) => ctx.ask(ANSWER));

async function failedChecks(run: Parameters<typeof strategyOf>[0]) {
  const report = await checkConformance(strategyOf(run)).catch((error: Error) => error.message);
  return [...(report ?? "").matchAll(/^- (.+?):/gm)].map(([, name]) => name);
}

test("passes a sound strategy, alone or wrapped, without calling its own model", async () => {
  const model = scripted(() => "Answer: 1");
  await checkConformance(sound.with({ roles: { main: { model } } }));
  await checkConformance(withFallback(sound, sound.with({ model })));
  expect(model.requests).toEqual([]);
});

test("passes a strategy that takes its random numbers through a step and keeps them out of its prompts", async () => {
  const failed = await failedChecks(async (ctx) => {
    await ctx.step("draw", () => Math.random());
    return ctx.ask(ANSWER);
  });
  expect(failed).toEqual([]);
});

test("fails a strategy that loses the model's answer", async () => {
  const failed = await failedChecks(async (ctx) => ({ answer: (await ctx.ask(ANSWER)).answer.slice(0, 2) }));
  expect(failed).toEqual(["answers on the simulator"]);
});

test.each([
  ["budget", "stops on budget"],
  ["aborted", "stops on abort"],
])("fails a strategy that asks again for ever after the error %s", async (code, check) => {
  const failed = await failedChecks(async (ctx) => {
    for (;;) {
      try {
        await ctx.ask(ANSWER);
        return await ctx.ask(ANSWER);
      } catch (error) {
        if ((error as { code: string }).code !== code) throw error;
      }
    }
  });
  expect(failed).toEqual([check]);
});

test("fails a strategy that is still waiting after an abort", async () => {
  const failed = await failedChecks(async (ctx) => {
    await ctx.ask(ANSWER).catch((error) => (error.code === "aborted" ? new Promise(() => undefined) : undefined));
    return ctx.ask(ANSWER);
  });
  expect(failed).toEqual(["stops on abort"]);
});

test("fails a strategy that trusts a list to have two items", async () => {
  const failed = await failedChecks(async (ctx) => {
    const { steps } = await ctx.ask({ prompt: "Plan.", reply: { steps: field.list() } });
    return ctx.ask({ ...ANSWER, system: steps[1]!.trim() });
  });
  expect(failed).toEqual(["survives garbage"]);
});

test("fails a strategy that goes on until the model is satisfied", async () => {
  const failed = await failedChecks(async (ctx) => {
    const judge = { prompt: "Ready?", reply: { ready: field.choice(["no", "yes"]) } };
    while ((await ctx.ask(judge)).ready === "no");
    return ctx.ask(ANSWER);
  });
  expect(failed).toEqual(["survives garbage"]);
});

test("fails a strategy that remembers earlier questions", async () => {
  const seen = new Set<string>();
  const failed = await failedChecks((ctx) => ctx.ask({ ...ANSWER, system: [...seen.add(ctx.question)].join() }));
  expect(failed).toEqual(["keeps no state"]);
});

test("fails a strategy whose concurrent runs share a variable", async () => {
  let current = "";
  const failed = await failedChecks(async (ctx) => {
    current = ctx.question;
    await ctx.ask(ANSWER);
    return ctx.ask({ ...ANSWER, system: current });
  });
  expect(failed).toEqual(["keeps no state"]);
});

test("fails a strategy that a replay would leave without a step's side effect", async () => {
  const failed = await failedChecks(async (ctx) => {
    let hint = "none";
    await ctx.step("look up", () => void (hint = "multiply"));
    return ctx.ask({ ...ANSWER, system: hint });
  });
  expect(failed).toEqual(["replays"]);
});

test("says to call a factory", async () => {
  const factory = defineStrategy({ name: "uncalled", run: (ctx) => ctx.ask(ANSWER) });
  await expect(checkConformance(factory as never)).rejects.toThrow("Call the factory");
});
