import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { createBudget, createLoop, defineStrategy, field, readTraces, type Context } from "../index.js";
import { scripted } from "../testing.js";

const QUESTION = "What is 2 + 2?";
const answer = (ctx: Pick<Context, "ask">) => ctx.ask({ prompt: "", reply: { answer: field.answer() } });
const once = defineStrategy({ name: "once", run: answer });
const voting = defineStrategy({
  name: "voting",
  run: async (ctx) => (await ctx.tally(await ctx.map([1, 2, 3], (_, ctx) => answer(ctx)))).best,
});
const four = () => scripted(() => "Answer: 4", { latencyMs: 10 });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});
async function settled<T>(work: Promise<T>) {
  work.catch(() => undefined);
  await vi.runAllTimersAsync();
  return work;
}

describe("a sameAnswer that fails", () => {
  const cause = new Error("no parser");
  const sameAnswer = (): boolean => {
    throw cause;
  };
  const model = () =>
    scripted(({ strategy, sample }) => `Answer: ${strategy}${sample}`, {
      latencyMs: ({ strategy }) => (strategy === "slow" ? 60_000 : 10),
    });
  const named = (...names: string[]) => names.map((name) => once().with({ name }));

  it.each([
    ["inside a strategy", [voting(), ...named("slow")], {}],
    ["between candidates", named("a", "b"), {}],
    ["when the critic's time comes", named("a", "b", "slow"), { maxSeconds: 5 }],
  ])("rejects the solve %s, and stops its calls", async (_, strategies, budget) => {
    const started = performance.now();
    const ends: unknown[] = [];
    const solving = createLoop({ model: model(), strategies, budget, sameAnswer }).solve(QUESTION, {
      onEvent: (event) => void (event.type === "solve.end" && ends.push(event.result)),
    });
    await expect(settled(solving)).rejects.toMatchObject({
      name: "UsageError",
      message: "sameAnswer threw: no parser",
      cause,
    });
    expect(performance.now() - started).toBeLessThan(5000);
    expect(ends).toEqual([undefined]);
  });

  it("rejects one that is async, which would make all answers agree", async () => {
    const loop = createLoop({ model: model(), strategies: [voting()], sameAnswer: (async () => false) as never });
    await expect(settled(loop.solve(QUESTION))).rejects.toThrow(/sameAnswer must .* cannot be async/);
  });
});

describe("the caller's signal", () => {
  it("serves many solves at once with no warning", async () => {
    const warn = vi.spyOn(process, "emitWarning");
    const loop = createLoop({ model: four(), strategies: [once()] });
    const { signal } = new AbortController();
    await settled(Promise.all(Array.from({ length: 30 }, () => loop.solve(QUESTION, { signal }))));
    expect(warn).not.toHaveBeenCalled();
  });

  it("is told from its controller", async () => {
    const solving = createLoop({ model: four(), strategies: [once()] }).solve(QUESTION, {
      signal: new AbortController() as never,
    });
    await expect(solving).rejects.toThrow(/signal: expected an AbortSignal/);
  });

  it("need not be Node's own, as under jsdom", async () => {
    class Controller {
      signal = { aborted: false, addEventListener() {}, removeEventListener() {}, throwIfAborted() {} };
    }
    vi.stubGlobal("AbortController", Controller);
    const loop = createLoop({ model: four(), strategies: [voting()] });
    const result = await settled(loop.solve(QUESTION, { signal: new AbortController().signal }));
    expect(result.candidates[0]!.samples.map(({ answer }) => answer)).toEqual(["4", "4", "4"]);
  });
});

it("keeps the answer when an async listener rejects", async () => {
  const onEvent = (): unknown => Promise.reject(new Error("disk full"));
  const result = await settled(createLoop({ model: four(), strategies: [once()] }).solve(QUESTION, { onEvent }));
  expect(result).toMatchObject({ answer: "4", warnings: ["onEvent threw: disk full"] });
});

it.each([
  [{ price: { input: 1, output: 2 } }, /price.inputPerMillion/],
  [{ price: { inputPerMillion: -1, outputPerMillion: 2 } }, /price.inputPerMillion/],
  [{ thinkingTokens: "2000" }, /thinkingTokens/],
])("refuses a model with %o, which no reservation could be made from", (settings, message) => {
  expect(() => createLoop({ model: [{ ...four(), ...settings } as never], strategies: [once()] })).toThrow(message);
});

it("leaves no unhandled rejection from work that a strategy never got to wait for", async () => {
  const overlapping = defineStrategy({
    name: "overlapping",
    async run(ctx) {
      const drafts = ctx.map([1, 2], (_, ctx) => answer(ctx));
      const search = ctx.explore(async (ctx) => (await answer(ctx)).answer);
      await answer(ctx);
      await search;
      return (await drafts)[0];
    },
  });
  const unhandled = vi.fn();
  process.on("unhandledRejection", unhandled);
  const model = scripted(() => ({ text: "No.", stopReason: "refusal" }));
  await settled(createLoop({ model, strategies: [overlapping()] }).solve(QUESTION));
  process.off("unhandledRejection", unhandled);
  expect(unhandled).not.toHaveBeenCalled();
});

describe("the trace", () => {
  it("keeps a thought and a step's result as they were, whatever the strategy does to them next", async () => {
    const popping = defineStrategy({
      name: "popping",
      async run(ctx) {
        const thought = { id: "a", status: "open" };
        ctx.note(thought);
        thought.status = "pruned";
        const found = await ctx.step("search", () => ["first", "second"]);
        return ctx.ask({ prompt: found.pop()!, reply: { answer: field.answer() } });
      },
    });
    const loop = createLoop({ model: four(), strategies: [popping()] });
    const { trace } = await settled(loop.solve(QUESTION));
    expect(trace.events.find((event) => event.type === "note")!.thought.status).toBe("open");
    for (const replay of [trace, trace, ...readTraces(trace.toJsonLines())]) {
      expect((await settled(loop.solve(QUESTION, { replay }))).answer).toBe("4");
    }
  });

  it("can be stored although a step returned what JSON cannot hold", async () => {
    const counting = defineStrategy({
      name: "counting",
      run: async (ctx) => ({ answer: String(await ctx.step("count", () => 4n)) }),
    });
    const { trace, error } = await settled(createLoop({ model: four(), strategies: [counting()] }).solve(QUESTION));
    expect(error).toMatchObject({ code: "step-error", message: expect.stringContaining("BigInt") });
    expect(readTraces(trace.toJsonLines())).toHaveLength(1);
  });

  it("replays a question that a shared budget never admitted", async () => {
    const loop = createLoop({ model: four(), strategies: [once()] });
    const { trace, ...recorded } = await settled(loop.solve(QUESTION, { within: createBudget({ maxSeconds: 0 }) }));
    expect(recorded.stopReason).toBe("shared-budget");
    expect(await settled(loop.solve(QUESTION, { replay: trace }))).toMatchObject(recorded);
  });
});
