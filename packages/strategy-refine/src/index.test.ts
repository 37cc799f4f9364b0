import { createLoop, ModelError, type ModelRequest, type SolveOptions, type Strategy } from "@tl/core";
import { scripted, type Script } from "@tl/core/testing";
import { expect, test } from "vitest";
import { refine } from "./index.js";

const promptOf = (request: ModelRequest) => request.messages.at(-1)!.content;
const attemptsIn = (request: ModelRequest) => promptOf(request).match(/^Attempt \d+:/gm)?.length ?? 0;

async function solve(strategy: Strategy, script: Script, options?: SolveOptions) {
  const model = scripted(script);
  const { candidates } = await createLoop({ model, strategies: [strategy] }).solve("How many are there?", options);
  return { ...candidates[0]!, prompts: model.requests.map(promptOf) };
}

/** The draft is 0, the first rewrite 1, and so on. */
const main = (request: ModelRequest) => ({ answer: String(attemptsIn(request)) });
const critique = (request: ModelRequest) => ({ feedback: `fault ${attemptsIn(request)}`, verdict: "revise" });
const approve = { feedback: "Sound.", verdict: "keep" };

test("rewrites with the whole history until the critique finds no fault", async () => {
  const run = await solve(refine(), {
    main,
    critique: (request) => (attemptsIn(request) < 3 ? critique(request) : approve),
  });
  expect(run).toMatchObject({ answer: "2", stopReason: "solved", usage: { calls: 6 } });
  expect(run.prompts[4]).toContain("Result: 0\n\nFeedback: fault 1\n\nAttempt 2:\nResult: 1\n\nFeedback: fault 2");
});

test("takes a verdict that comes with no feedback", async () => {
  const run = await solve(refine(), {
    main,
    critique: (request) => (attemptsIn(request) < 2 ? "Verdict: revise" : "Verdict: Keep"),
  });
  expect(run).toMatchObject({ answer: "1", stopReason: "solved", usage: { calls: 4 } });
  expect(run.prompts[2]).not.toContain("Feedback:");
});

test("stalls on two rewrites that mean the same", async () => {
  const run = await solve(refine(), {
    main: (request) => ({ answer: ["1000", "1,000", "1000.0"][attemptsIn(request)] }),
    critique,
  });
  expect(run).toMatchObject({ stopReason: "stalled", usage: { calls: 5 } });
});

test("closes after 12 rounds, in 26 calls", async () => {
  expect(await solve(refine(), { main, critique })).toMatchObject({
    answer: "13",
    stopReason: "max-steps",
    usage: { calls: 26 },
  });
});

test("keeps a call for closing when the budget ends", async () => {
  const run = await solve(refine(), { main, critique }, { budget: { maxCalls: 4 } });
  expect(run).toMatchObject({ answer: "2", stopReason: "budget", usage: { calls: 4 } });
});

test("keeps the draft, at no further cost, when the critic fails", async () => {
  const run = await solve(refine(), { main, critique: new ModelError("bad key", { code: "auth" }) });
  expect(run).toMatchObject({ answer: "0", stopReason: "auth", usage: { calls: 2 } });
});

test("keeps the latest rewrite when the closing call fails", async () => {
  const failsToClose = (request: ModelRequest) =>
    attemptsIn(request) < 2 ? main(request) : new ModelError("", { code: "quota" });
  expect(await solve(refine({ maxSteps: 1 }), { main: failsToClose, critique })).toMatchObject({
    answer: "1",
    stopReason: "quota",
  });
});

test.each([1, 12])("goes by the verifier rather than the critique, with %i rounds allowed", async (maxSteps) => {
  const run = await solve(refine({ maxSteps }), { main, critique: approve }, { verify: (answer) => answer === "1" });
  expect(run).toMatchObject({ answer: "1", stopReason: "verified", usage: { calls: 3 } });
  expect(run.prompts[2]).toContain("rejected");
});

test("tells the closing call that the last rewrite was rejected too", async () => {
  const run = await solve(refine({ maxSteps: 1 }), { main, critique }, { verify: () => false });
  expect(run.prompts.at(-1)!.match(/Result: \d\n\nAn automatic check rejected/g)).toHaveLength(2);
});

test("notes a rejection once when the critic then fails", async () => {
  const run = await solve(
    refine(),
    { main, critique: new ModelError("bad key", { code: "auth" }) },
    { verify: () => false },
  );
  expect(run.prompts.at(-1)!.match(/rejected/g)).toHaveLength(1);
});
