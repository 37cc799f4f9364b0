import { createLoop, ModelError, type SolveOptions, type Strategy } from "@tl/core";
import { scripted, type ScriptedOptions, type ScriptedReply } from "@tl/core/testing";
import { afterEach, expect, test, vi } from "vitest";
import { answerOnThought } from "./index.js";

afterEach(() => vi.useRealTimers());

type Step = (step: number) => ScriptedReply;

async function solve(
  strategy: Strategy,
  step: Step,
  close: ScriptedReply = { answer: "99" },
  { verify, ...options }: ScriptedOptions & Pick<SolveOptions, "verify"> = {},
) {
  const model = scripted(({ shape, sample }) => ("nextStep" in shape.fields ? step(sample) : close), options);
  const { candidates, trace } = await createLoop({ model, strategies: [strategy] }).solve("How many are there?", {
    verify,
  });
  const offers = trace.events.flatMap((event) => (event.type === "offer" ? event.answer : []));
  return { ...candidates[0]!, offers, prompts: model.requests.map(({ messages }) => messages.at(-1)!.content) };
}

const running =
  (...answers: (string | undefined)[]): Step =>
  (i) => ({ nextStep: `count ${i}`, finished: "no", answer: answers[i] });
const endless = (i: number) => ({ nextStep: `count ${i}`, finished: "no", answer: String(i) });

test("builds on its steps, offers each running answer and stops at a final one", async () => {
  const run = await solve(answerOnThought(), (i) => ({ ...endless(i), finished: i === 2 ? "yes" : "no" }));
  expect(run).toMatchObject({ answer: "2", stopReason: "solved", offers: ["0", "1", "2"], usage: { calls: 3 } });
  expect(run.prompts[2]).toContain("1. count 0\n2. count 1\n\nLatest answer: 1");
});

test("closes when the model has no more steps but gave no answer", async () => {
  const run = await solve(answerOnThought(), () => ({ nextStep: "that is all", finished: "yes" }));
  expect(run).toMatchObject({ answer: "99", stopReason: "exhausted", usage: { calls: 2 } });
});

test.each([
  ["unchanged, however it is spelled", running("1000", "1,000", "1000.0"), {}, 4],
  ["missing", running(), {}, 3],
  ["stuck again after a change", running("1", "1", "2", "2", "2"), {}, 6],
  ["unchanged up to a higher limit", running("1", "1", "1", "1"), { stallLimit: 3 }, 5],
])("stalls when the running answer is %s", async (_, step, options, calls) => {
  expect(await solve(answerOnThought(options), step)).toMatchObject({
    answer: "99",
    stopReason: "stalled",
    usage: { calls },
  });
});

test("takes at most 12 steps and a closing call", async () => {
  expect(await solve(answerOnThought(), endless)).toMatchObject({ stopReason: "max-steps", usage: { calls: 13 } });
});

test.each([
  [undefined, [undefined, undefined, undefined, undefined]],
  [0, ["4", "3", "2", "1"]],
  [75, [undefined, undefined, "2", "1"]],
  [100, [undefined, undefined, undefined, "1"]],
])("counts down from %s percent", async (countdownPercent, left) => {
  const { prompts } = await solve(answerOnThought({ maxSteps: 4, countdownPercent }), endless);
  expect(prompts.slice(0, 4).map((prompt) => /Steps left\D+(\d)/.exec(prompt)?.[1])).toEqual(left);
});

test.each([{ maxOutputTokens: 3000 }, { maxTokens: 3600 }])(
  "does not start a step that its growth says will not fit in %j",
  async (budget) => {
    const growing: Step = (i) => ({
      text: `Next step: count\nFinished: no\nAnswer: ${i}`,
      stopReason: "done",
      usage: { inputTokens: 10, outputTokens: 100 + 800 * i },
    });
    const run = await solve(answerOnThought().with({ budget }), growing);
    expect(run).toMatchObject({ answer: "99", stopReason: "budget", usage: { calls: 3 } });
  },
);

test("does not start a step that will not fit in the time left", async () => {
  vi.useFakeTimers();
  const strategy = answerOnThought().with({ budget: { maxSeconds: 10 } });
  const run = solve(strategy, endless, undefined, { latencyMs: 3000 });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await run).toMatchObject({ answer: "99", stopReason: "deadline", usage: { calls: 3, seconds: 9 } });
});

test("keeps the running answer when the model goes down", async () => {
  const down = new ModelError("down", { code: "server", retryable: false });
  const run = await solve(answerOnThought(), (i) => (i < 2 ? endless(i) : down), down);
  expect(run).toMatchObject({ answer: "1", stopReason: "server" });
});

test("stops at the first running answer that the verifier passes", async () => {
  const run = await solve(answerOnThought(), endless, undefined, { verify: (answer) => answer === "1" });
  expect(run).toMatchObject({ answer: "1", stopReason: "verified", usage: { calls: 2 } });
});

test("goes on from a final answer that the verifier fails, and tells the model", async () => {
  const sure: Step = (i) => ({ ...endless(i), finished: "yes" });
  const run = await solve(answerOnThought(), sure, undefined, { verify: (answer) => answer === "2" });
  expect(run).toMatchObject({ answer: "2", stopReason: "verified" });
  expect(run.prompts[1]).toContain("Latest answer: 0\nAn automatic check rejected");
});

test("does not take its own words for no answer, copied back, as an answer", async () => {
  const model = scripted(({ shape, messages }) => {
    const copied = /Latest answer: (.*)/.exec(messages.at(-1)!.content)![1];
    return "nextStep" in shape.fields ? `Next step: count\nFinished: yes\nAnswer: ${copied}` : "Answer: 99";
  });
  const result = await createLoop({ model, strategies: [answerOnThought()] }).solve("How many are there?");
  expect(result.answer).toBe("99");
});

test("carries the running answer over a step that gives none", async () => {
  const { prompts } = await solve(answerOnThought(), running("5"));
  expect(prompts[2]).toContain("Latest answer: 5");
});
