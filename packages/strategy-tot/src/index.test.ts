import { createLoop, ModelError, type ModelRequest, type SolveOptions, type Strategy, type Thought } from "@tl/core";
import { scripted, type Script } from "@tl/core/testing";
import { expect, test } from "vitest";
import { treeOfThoughts } from "./index.js";

const promptOf = (request: ModelRequest) => request.messages.at(-1)!.content;
const DOWN = new ModelError("down", { code: "server", retryable: false });

async function solve(strategy: Strategy, script: Script, options?: SolveOptions) {
  const model = scripted(script);
  const { candidates, trace } = await createLoop({ model, strategies: [strategy] }).solve(
    "How many are there?",
    options,
  );
  const tree: Record<string, Thought> = {};
  for (const event of trace.events) {
    if (event.type === "note") tree[event.thought.id] = { ...tree[event.thought.id], ...event.thought };
  }
  return {
    ...candidates[0]!,
    tree,
    prompts: (role: string) => model.requests.filter((r) => r.role === role).map(promptOf),
  };
}

/** Steps are named for their draw, and a chain scores by its last step: 3 for idea 0, 5 for idea 1, 7 for idea 2 ... */
const search = {
  generate: ({ sample }: ModelRequest) => ({ nextStep: `idea ${sample}` }),
  score: (request: ModelRequest) => ({ score: 3 + 2 * (Number(/.*idea (\d+)/s.exec(promptOf(request))![1]) % 3) }),
  main: { answer: "42" },
};

test("makes exactly 43 calls with early exits off, even if every step is the same finished one", async () => {
  const run = await solve(treeOfThoughts({ earlyExit: false }), {
    generate: { nextStep: "count", answer: "7" },
    score: { score: 10 },
    main: { answer: "42" },
  });
  expect(run).toMatchObject({ answer: "42", stopReason: "max-steps", usage: { calls: 43 } });
});

test("extends only the beam, scores whole chains and closes from the best", async () => {
  const run = await solve(treeOfThoughts({ beamWidth: 1, branches: 3, maxSteps: 2 }), search);
  expect(run.tree).toMatchObject({
    "1.1": { score: 0.3, status: "pruned", parents: ["root"] },
    "1.2": { score: 0.5, status: "pruned" },
    "2.3": { score: 0.7, status: "final", parents: ["1.3"] },
  });
  expect(run.prompts("score").at(-1)).toContain("1. idea 2\n2. idea 8");
  expect(run.prompts("main")).toEqual([expect.stringContaining("1. idea 2\n2. idea 8")]);
  expect(run.reasoning).toBe("1. idea 2\n2. idea 8");
});

test("does not pay to score a duplicate", async () => {
  const generate = ({ sample }: ModelRequest) => ({ nextStep: ["idea 1", "Idea  1", "idea 2"][sample] });
  const run = await solve(treeOfThoughts({ maxSteps: 1 }), { ...search, generate });
  expect(run.prompts("score")).toHaveLength(2);
  expect(run.tree["1.2"]!.status).toBe("duplicate");
});

test("stops at a finished chain that scores well, with no closing call", async () => {
  const generate = ({ sample }: ModelRequest) => ({
    nextStep: `idea ${sample}`,
    answer: sample === 2 ? "7" : undefined,
  });
  const run = await solve(treeOfThoughts({ acceptScore: 0.7 }), { ...search, generate });
  expect(run).toMatchObject({ answer: "7", stopReason: "solved", usage: { calls: 6 } });
});

test("is exhausted when every chain has finished without scoring well", async () => {
  const generate = ({ sample }: ModelRequest) => ({ nextStep: `idea ${sample}`, answer: "7" });
  const run = await solve(treeOfThoughts(), { ...search, generate });
  expect(run).toMatchObject({ answer: "42", stopReason: "exhausted", usage: { calls: 7 } });
});

test("lets the verifier overrule the scores", async () => {
  const generate = ({ sample }: ModelRequest) => ({ nextStep: `idea ${sample}`, answer: String(sample) });
  const run = await solve(
    treeOfThoughts({ acceptScore: 0.7 }),
    { ...search, generate },
    { verify: (answer) => answer === "0" },
  );
  expect(run).toMatchObject({ answer: "0", stopReason: "verified" });
  expect(run.prompts("score")).toEqual([]);
});

test("shows the verifier the steps behind an answer", async () => {
  const generate = ({ sample }: ModelRequest) => ({ nextStep: `idea ${sample}`, answer: String(sample) });
  const run = await solve(
    treeOfThoughts(),
    { ...search, generate },
    { verify: (_, { reasoning }) => reasoning === "1. idea 1" },
  );
  expect(run).toMatchObject({ answer: "1", stopReason: "verified" });
});

test("tries again from the same parent when the verifier fails every chain, and closes from none of them", async () => {
  let draws = 0;
  const generate = () => ({ nextStep: `idea ${draws}`, answer: String(draws++) });
  const found = await solve(treeOfThoughts(), { ...search, generate }, { verify: (answer) => answer === "4" });
  expect(found).toMatchObject({ answer: "4", reasoning: "1. idea 4", stopReason: "verified", usage: { calls: 6 } });

  const none = await solve(treeOfThoughts(), { ...search, generate }, { verify: () => false });
  expect(none).toMatchObject({ answer: "42", reasoning: "", stopReason: "max-steps", usage: { calls: 10 } });
});

test("makes at most 31 calls when voting", async () => {
  const run = await solve(treeOfThoughts({ evaluate: "vote" }), { ...search, score: { bestAttempt: "1" } });
  expect(run.usage.calls).toBe(31);
});

test("reads 7/10 as 0.7, and ranks a score unreadable twice between good and bad", async () => {
  const score = ({ sample }: ModelRequest) => ["2/10", "hard to say", "7/10"][sample % 3]!;
  const run = await solve(treeOfThoughts({ beamWidth: 2, branches: 3, maxSteps: 1 }), { ...search, score });
  expect(run.prompts("score")).toHaveLength(4);
  expect(run.tree).toMatchObject({ "1.1": { status: "pruned" }, "1.3": { score: 0.7, status: "final" } });
  expect([run.tree["1.2"]!.score, run.tree["1.2"]!.status]).toEqual([undefined, undefined]);
});

test("votes follow a chain wherever it is listed", async () => {
  const score = (request: ModelRequest) => ({ bestAttempt: /Attempt (\d):\n1\. idea 1/.exec(promptOf(request))![1] });
  const run = await solve(treeOfThoughts({ evaluate: "vote", maxSteps: 1 }), { ...search, score });
  expect(run.tree).toMatchObject({ "1.1": { score: 0 }, "1.2": { score: 1, status: "final" } });
});

test("a voter that always picks the first place favours no chain", async () => {
  const run = await solve(treeOfThoughts({ evaluate: "vote", maxSteps: 1 }), {
    ...search,
    score: { bestAttempt: "1" },
  });
  expect(["1.1", "1.2", "1.3"].map((id) => run.tree[id]!.score)).toEqual([1 / 3, 1 / 3, 1 / 3]);
});

test("closes from the best chain so far when the budget ends", async () => {
  const run = await solve(treeOfThoughts(), search, { budget: { maxCalls: 7 } });
  expect(run).toMatchObject({ answer: "42", stopReason: "budget", reasoning: "1. idea 2", usage: { calls: 7 } });
});

test("still closes when no proposal survives", async () => {
  const run = await solve(treeOfThoughts(), { ...search, generate: DOWN });
  expect(run).toMatchObject({ answer: "42", stopReason: "server" });
});

test("keeps the best finished chain when the closing call fails", async () => {
  const generate = ({ sample }: ModelRequest) => ({ nextStep: `idea ${sample}`, answer: String(sample) });
  const run = await solve(treeOfThoughts(), { ...search, generate, main: DOWN });
  expect(run).toMatchObject({ answer: "2", error: { code: "server" } });
});

test("uses first steps that the budget left unscored", async () => {
  const budget = { maxCalls: 4 };
  expect(await solve(treeOfThoughts(), search, { budget })).toMatchObject({ answer: "42", reasoning: "1. idea 0" });
  const generate = { nextStep: "count", answer: "7" };
  const run = await solve(treeOfThoughts(), { generate, main: DOWN }, { budget });
  expect(run.answer).toBe("7");
});

test("a finished chain stands again in the next level's vote", async () => {
  const generate = ({ sample }: ModelRequest) => ({
    nextStep: `idea ${sample}`,
    answer: sample === 0 ? "7" : undefined,
  });
  const strategy = treeOfThoughts({ evaluate: "vote", maxSteps: 2 });
  const run = await solve(strategy, { ...search, generate, score: { bestAttempt: "1" } });
  expect(run.prompts("score").at(-1)).toContain("1. idea 0\nResult: 7");
});
