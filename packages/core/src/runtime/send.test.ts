import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { createLoop, defineStrategy, field, limit, ModelError, withFallback, type LoopOptions } from "../index.js";
import { scripted, type ScriptedReply } from "../testing.js";

const draws = (count: number) =>
  defineStrategy({
    name: "draws",
    run: async (ctx) =>
      (
        await ctx.map(Array.from({ length: count }), (_, ctx) =>
          ctx.ask({ prompt: "", reply: { answer: field.answer() } }),
        )
      )[0],
  })();

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
async function solve(options: LoopOptions) {
  const solving = createLoop({ strategies: [draws(1)], ...options }).solve("What is 2 + 2?");
  await vi.runAllTimersAsync();
  return solving;
}
const inTurn = (...replies: ScriptedReply[]) => scripted(() => (replies.length > 1 ? replies.shift()! : replies[0]!));
const busy = (retryAfterMs?: number) => new ModelError("Busy.", { code: "rate-limit", billed: false, retryAfterMs });

describe("retry", () => {
  it("backs off for longer each time, and gives up after three tries", async () => {
    const result = await solve({ model: inTurn(busy()) });
    const [first, second, third] = result.trace.events
      .filter(({ type }) => type === "call.start")
      .map(({ atMs }) => atMs);
    expect(second! - first!).toBeGreaterThanOrEqual(374);
    expect(third! - second!).toBeGreaterThanOrEqual(749);
    expect(result).toMatchObject({ error: { code: "rate-limit" }, usage: { calls: 3, inputTokens: 0 } });
  });

  it("waits as long as retry-after says, unless that is past the deadline", async () => {
    expect(await solve({ model: inTurn(busy(120_000), "Answer: 4") })).toMatchObject({
      answer: "4",
      usage: { seconds: 120 },
    });
    const hurried = await solve({ model: inTurn(busy(120_000), "Answer: 4"), budget: { maxSeconds: 60 } });
    expect(hurried).toMatchObject({ error: { code: "rate-limit" }, usage: { seconds: 0 } });
  });

  it("charges the whole reservation for an attempt whose usage never arrived", async () => {
    const result = await solve({ model: inTurn(new ModelError("Dropped.", { code: "network" }), "Answer: 4") });
    expect(result.usage.estimated).toBe(true);
    expect(result.usage.outputTokens).toBeGreaterThan(1024);
  });

  it("backs off as usual when retry-after is not a number", async () => {
    expect((await solve({ model: inTurn(busy(NaN), "Answer: 4") })).answer).toBe("4");
  });

  it("charges the reservation for a failure whose usage is not numbers", async () => {
    const failure = new ModelError("Odd.", { code: "model-error", usage: { inputTokens: NaN, outputTokens: 1 } });
    expect((await solve({ model: inTurn(failure) })).usage).toMatchObject({ outputTokens: 1024, estimated: true });
  });

  it("reports the outage, not the budget, when a retry does not fit, and replays it so", async () => {
    const options = { model: inTurn(busy()), strategies: [draws(1)], budget: { maxCalls: 2 } };
    const { trace, ...recorded } = await solve(options);
    expect(recorded).toMatchObject({ stopReason: "error", error: { code: "rate-limit" }, usage: { calls: 2 } });
    const replaying = createLoop(options).solve("What is 2 + 2?", { replay: trace });
    await vi.runAllTimersAsync();
    expect(await replaying).toMatchObject(recorded);
  });

  it("treats a malformed reply as the model's failure", async () => {
    const model = { id: "odd", generate: async () => ({ text: "4", stopReason: "done", usage: { inputTokens: NaN } }) };
    expect((await solve({ model: model as never })).error?.message).toMatch(/malformed reply: usage.inputTokens/);
  });
});

describe("failover and fallback", () => {
  it("passes over a model that is too dear for what is left", async () => {
    const priced = (rate: number, reply: ScriptedReply) =>
      scripted(() => reply, { price: { inputPerMillion: rate, outputPerMillion: rate } });
    const model = [priced(1, busy()), priced(1000, "Answer: 5"), priced(1, "Answer: 4")];
    expect((await solve({ model, budget: { maxCostUsd: 0.01 } })).answer).toBe("4");
  });

  it("does not pass on a refusal that came as an error", async () => {
    const refusing = inTurn(new ModelError("Flagged.", { code: "refusal", retryable: true, billed: false }));
    const result = await solve({ model: [refusing, inTurn("Answer: 4")] });
    expect(result).toMatchObject({ stopReason: "refusal", usage: { calls: 1 }, candidates: [{ status: "refused" }] });
  });

  it("moves to the next model, without waiting out a long retry-after", async () => {
    const result = await solve({ model: [inTurn(busy(60_000)), inTurn("Answer: 4")] });
    expect(result).toMatchObject({ answer: "4", usage: { calls: 2, seconds: 0 } });
  });

  it("hands a failed strategy over, and flags it", async () => {
    const backup = draws(1).with({ name: "backup", model: inTurn("Answer: 4") });
    const result = await solve({ model: inTurn(""), strategies: [withFallback(draws(1), backup)] });
    expect(result).toMatchObject({
      answer: "4",
      fallback: { from: "draws", to: "backup", error: { code: "unreadable" } },
    });
  });

  it("leaves the fallback time when the primary hangs", async () => {
    const backup = draws(1).with({ model: scripted(() => "Answer: 4", { latencyMs: 1000 }) });
    const model = scripted(() => "Answer: 5", { latencyMs: 1e6 });
    const result = await solve({ model, strategies: [withFallback(draws(1), backup)], budget: { maxSeconds: 10 } });
    expect(result).toMatchObject({ answer: "4", fallback: { error: { code: "deadline" } } });
  });

  it("never takes a refusal to another model, a fallback or a later stage", async () => {
    const other = inTurn("Answer: 4");
    const willing = draws(1).with({ name: "willing", model: other });
    const result = await solve({
      model: [inTurn({ text: "", stopReason: "refusal" }), other],
      strategies: undefined,
      stages: [{ strategies: [withFallback(draws(1), willing)] }, { strategies: [willing] }],
    });
    expect(result).toMatchObject({ stopReason: "refusal", candidates: [{ status: "refused" }], usage: { calls: 1 } });
  });
});

describe("limit", () => {
  const slow = () => scripted(() => "Answer: 4", { latencyMs: 1000 });

  it("bounds concurrency and requests per minute", async () => {
    expect((await solve({ model: limit(slow(), { concurrency: 2 }), strategies: [draws(6)] })).usage.seconds).toBe(3);
    const paced = await solve({ model: limit(slow(), { perMinute: 2 }), strategies: [draws(5)] });
    expect(Math.floor(paced.usage.seconds)).toBe(121);
  });

  it("charges nothing for requests still queued at the deadline, and leaves no timer", async () => {
    const model = slow();
    const loop = createLoop({
      model: limit(model, { perMinute: 1 }),
      strategies: [draws(3)],
      budget: { maxSeconds: 5 },
    });
    const solving = loop.solve("What is 2 + 2?");
    await vi.advanceTimersByTimeAsync(5001);
    const { usage } = await solving;
    expect(model.requests).toHaveLength(1);
    expect(usage.estimated).toBeUndefined();
    expect(usage.calls).toBe(1);
    expect(vi.getTimerCount()).toBe(0);
  });
});
