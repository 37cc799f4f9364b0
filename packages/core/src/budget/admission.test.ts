import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { createLoop, defineStrategy, field, type Context, type LoopOptions, type Model } from "../index.js";
import { scripted } from "../testing.js";

const answer = (ctx: Pick<Context, "ask">) => ctx.ask({ prompt: "", reply: { answer: field.answer() } });
const once = defineStrategy({ name: "once", roles: { main: { maxOutputTokens: 512 } }, run: answer });
const searching = defineStrategy({
  name: "searching",
  roles: { main: { maxOutputTokens: 200 } },
  async run(ctx) {
    await ctx.explore(async (ctx) => {
      for (;;) await ctx.ask({ prompt: "", reply: { thought: field.text() } });
    });
    return answer(ctx);
  },
});
const four = (settings = {}) => scripted(() => "Answer: 4", { latencyMs: 100, ...settings });
const cutOff = (settings = {}) =>
  scripted(
    ({ maxOutputTokens: outputTokens }) => ({
      text: "Well",
      stopReason: "length",
      usage: { inputTokens: 50, outputTokens },
    }),
    settings,
  );
const counting = (model: Model, afterMs: number): Model => ({
  ...model,
  countTokens: ({ messages, signal }) =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, afterMs, messages.map(({ content }) => content).join("").length / 4);
      signal.addEventListener("abort", () => clearTimeout(timer));
    }),
});
const CONTEXT = "Some prose. ".repeat(2000);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
async function solve(options: LoopOptions, context?: string) {
  const solving = createLoop(options).solve("What is 2 + 2?", { context });
  await vi.runAllTimersAsync();
  return solving;
}

it("reserves at least the bytes of every call that shares a long context", async () => {
  const asking = defineStrategy({
    name: "asking",
    async run(ctx) {
      const prompts = ["é".repeat(900), "", "数".repeat(2000)];
      return (await ctx.map(prompts, (prompt, ctx) => ctx.ask({ prompt, reply: { answer: field.answer() } })))[0];
    },
  });
  const { trace } = await solve({ model: four(), strategies: [asking()] }, "Größe 数字. ".repeat(1000));
  const overheads = trace.events
    .filter((event) => event.type === "call.start")
    .map(({ messages, reserved }) => reserved.inputTokens - Buffer.byteLength(messages[0]!.content));
  expect(overheads).toEqual([136, 136, 136]);
});

describe("the first call", () => {
  it("is the cheapest under the caps that are set, whatever the prices", async () => {
    const wordy = once().with({
      name: "wordy",
      model: cutOff({ price: { inputPerMillion: 0.1, outputPerMillion: 0.1 } }),
      roles: { main: { maxOutputTokens: 2000 } },
    });
    const model = four({ price: { inputPerMillion: 5, outputPerMillion: 25 } });
    expect((await solve({ model, strategies: [wordy, once()], budget: { maxTokens: 1000 } })).answer).toBe("4");
  });

  it("keeps its place while its provider counts a long context", async () => {
    const wordy = once().with({ name: "wordy", model: cutOff(), roles: { main: { maxOutputTokens: 2000 } } });
    const budget = { maxTokens: 100_000, maxOutputTokens: 600 };
    const options = { model: counting(four(), 300), strategies: [wordy, once()], budget, critic: false as const };
    expect((await solve(options, CONTEXT)).answer).toBe("4");
  });

  it("does not wait out the deadline for a count that never comes", async () => {
    const budget = { maxTokens: 100_000, maxSeconds: 8 };
    const result = await solve({ model: counting(four(), 1e9), strategies: [once()], budget }, CONTEXT);
    expect(result).toMatchObject({ answer: "4", stopReason: "done" });
  });
});

describe("a closing call's hold-back", () => {
  it.each([
    ["a count", counting(four(), 10)],
    ["an earlier call's usage", four()],
  ])("shrinks once %s shows a long context to be smaller than its bytes", async (_, model) => {
    const twice = defineStrategy({ name: "twice", run: (ctx) => answer(ctx).then(() => answer(ctx)) });
    const strategies = [twice(), searching()];
    const { candidates } = await solve({ model, strategies, budget: { maxTokens: 36_000 }, critic: false }, CONTEXT);
    expect(candidates.map(({ status }) => status)).toEqual(["answered", "answered"]);
    expect(candidates[1]!.usage.calls).toBeGreaterThan(1);
  });

  it.each([2, 3, 4, 5])("does not block another's when %i calls cannot cover them all", async (maxCalls) => {
    const strategies = [once(), ...["a", "b", "c", "d", "e"].map((name) => searching().with({ name }))];
    const { candidates } = await solve({ model: four(), strategies, budget: { maxCalls }, critic: false });
    expect(candidates.filter(({ status }) => status === "answered")).toHaveLength(maxCalls);
  });
});
