import {
  createLoop,
  defineStrategy,
  field,
  ModelError,
  withFallback,
  type SolveOptions,
  type Strategy,
} from "@tl/core";
import { scripted, type ScriptedReply } from "@tl/core/testing";
import { afterEach, expect, test, vi } from "vitest";
import { assessFirst } from "./index.js";

afterEach(() => vi.useRealTimers());

const named = (name: string) =>
  defineStrategy({
    name,
    roles: { [name]: {} },
    run: (ctx) => ctx.ask({ prompt: "Answer.", reply: { answer: field.answer() } }),
  })();
const [hard, easy, broken] = [named("hard"), named("easy"), named("broken")];
const DOWN = new ModelError("down", { code: "server", retryable: false });
const PLAIN = "What model is my phone?";
const PROOF = "Prove that there is no largest prime.";

async function solve(strategy: Strategy, question: string, assess: ScriptedReply, options?: SolveOptions) {
  const model = scripted({ assess, broken: DOWN, hard: "Answer: 1", easy: "Answer: 2", oneshot: "Answer: 3" });
  const result = await createLoop({ model, strategies: [strategy] }).solve(question, options);
  return { ...result, requests: model.requests, roles: model.requests.map(({ role }) => role) };
}

test.each<[string, ScriptedReply, string[]]>([
  ["says easy", "Easy.", ["assess", "oneshot"]],
  ["says hard", "Difficulty: hard", ["assess", "hard"]],
  ["is unreadable twice", "Who knows?", ["assess", "assess", "hard"]],
  ["starts on the question instead", { text: "First we", stopReason: "length" }, ["assess", "hard"]],
  ["is down", DOWN, ["assess", "oneshot"]],
  ["refuses", { text: "", stopReason: "refusal" }, ["assess"]],
])("routes when the assessor %s", async (_, assess, roles) => {
  expect((await solve(assessFirst({ hard }), PLAIN, assess)).roles).toEqual(roles);
});

test("shows the assessor the question, and runs the easy strategy that it was given", async () => {
  const run = await solve(assessFirst({ hard, easy }), PLAIN, "easy");
  expect(run.requests[0]!.messages[0]!.content).toContain(PLAIN);
  expect(run.answer).toBe("2");
});

test("sends a plainly hard question on without a call, and notes why", async () => {
  const run = await solve(assessFirst({ hard }), PROOF, "easy");
  expect(run.roles).toEqual(["hard"]);
  const thought = { id: "route", status: "hard", text: "The heuristic fired." };
  expect(run.trace.events).toContainEqual(expect.objectContaining({ thought }));
});

test("the heuristic can be turned off or replaced", async () => {
  expect((await solve(assessFirst({ hard, heuristic: false }), PROOF, "easy")).roles).toEqual(["assess", "oneshot"]);
  const phones = assessFirst({ hard, isHard: (question) => question.includes("phone") });
  expect((await solve(phones, PLAIN, "easy")).roles).toEqual(["hard"]);
  expect((await solve(phones, PROOF, "easy")).roles).toEqual(["assess", "oneshot"]);
});

test("leaves it to the assessor when a replacement heuristic throws", async () => {
  const strategy = assessFirst({ hard, isHard: () => Promise.reject(new Error("offline")) });
  expect((await solve(strategy, PLAIN, "hard")).roles).toEqual(["assess", "hard"]);
});

test.each([PLAIN, PROOF])("spends a last call on the answer to %j", async (question) => {
  const run = await solve(assessFirst({ hard }), question, "hard", { budget: { maxCalls: 1 } });
  expect(run).toMatchObject({ status: "answered", roles: ["oneshot"] });
});

test("passes on the flag of a fallback", async () => {
  const run = await solve(assessFirst({ hard: withFallback(broken, easy) }), PROOF, "easy");
  expect(run).toMatchObject({ answer: "2", fallback: { from: "broken", to: "easy", error: { code: "server" } } });
});

test("does not spend its last call on asking the assessor again", async () => {
  const run = await solve(assessFirst({ hard }), PLAIN, "Who knows?", { budget: { maxCalls: 2 } });
  expect(run).toMatchObject({ answer: "3", roles: ["assess", "oneshot"] });
});

test("gives up on an assessor that hangs while there is time to answer", async () => {
  vi.useFakeTimers();
  const model = scripted(
    { assess: "hard", oneshot: "Answer: 3" },
    { latencyMs: ({ role }) => (role === "assess" ? 60_000 : 5000) },
  );
  const run = createLoop({ model, strategies: [assessFirst({ hard })], budget: { maxSeconds: 10 } }).solve(PLAIN);
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await run).candidates).toMatchObject([{ answer: "3", stopReason: "deadline" }]);
});

test("leaves the chosen strategy every call that the assessor did not use", async () => {
  const greedy = defineStrategy({
    name: "greedy",
    run: async (ctx) => ({ answer: String((await ctx.remaining()).maxCalls) }),
  })();
  expect((await solve(assessFirst({ hard: greedy }), PLAIN, "hard", { budget: { maxCalls: 5 } })).answer).toBe("4");
});
