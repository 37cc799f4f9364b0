import { createLoop, ModelError, type ModelRequest, type SolveOptions, type Strategy, type Thought } from "@tl/core";
import { scripted, type ScriptedReply } from "@tl/core/testing";
import { afterEach, expect, test, vi } from "vitest";
import { graphOfThoughts } from "./index.js";

afterEach(() => vi.useRealTimers());

const promptOf = (request: ModelRequest) => request.messages.at(-1)!.content;
const lastStep = (request: ModelRequest) => [...promptOf(request).matchAll(/^\d+\. (.*)/gm)].at(-1)?.[1] ?? "";

/** A thought's text is its path: `a`, `b`, `c`, then `aa` ...; `merged` for a merge, and `a+` for a rewrite of `a`. */
interface Plot {
  scores: (thought: string) => number | undefined;
  complete?: string[];
  script?: Record<string, ScriptedReply | ((request: ModelRequest) => ScriptedReply)>;
  latencyMs?: number;
}

async function solve(strategy: Strategy, { scores, complete = [], script, latencyMs }: Plot, options?: SolveOptions) {
  const model = scripted(
    {
      generate: (request) => ({ ways: ["a", "b", "c"].map((letter) => lastStep(request) + letter) }),
      score: (request) => ({
        score: scores(lastStep(request)),
        complete: complete.includes(lastStep(request)) ? "yes" : "no",
      }),
      aggregate: "merged",
      refine: (request) => `${lastStep(request)}+`,
      main: (request) => ({ answer: `from ${lastStep(request) || "nothing"}` }),
      ...script,
    },
    { latencyMs },
  );
  const { candidates, trace } = await createLoop({ model, strategies: [strategy] }).solve("Which is it?", options);
  const notes: Record<string, Thought> = {};
  for (const event of trace.events) {
    if (event.type === "note") notes[event.thought.id] = { ...notes[event.thought.id], ...event.thought };
  }
  const graph = Object.fromEntries(Object.values(notes).map((note) => [note.text!, note]));
  return {
    ...candidates[0]!,
    graph,
    prompts: (role: string) => model.requests.filter((r) => r.role === role).map(promptOf),
  };
}

const table = (scores: Record<string, number>) => (thought: string) => scores[thought] ?? 3;

test("expands the promising, leaves the middling and prunes the bad", async () => {
  const run = await solve(graphOfThoughts({ maxSteps: 1 }), { scores: table({ a: 5, c: 1, ab: 6 }) });
  expect(Object.keys(run.graph)).toEqual(["a", "b", "c", "aa", "ab", "ac"]);
  expect(run.graph).toMatchObject({ c: { score: 0.1, status: "pruned" }, ab: { parents: ["1"], status: "final" } });
  expect(run.prompts("score").at(-1)).toContain("1. a\n2. ac");
  expect(run).toMatchObject({ answer: "from ab", stopReason: "max-steps", usage: { calls: 9 } });
});

test("merges two parents into one thought on the second round, and retires them", async () => {
  const plot = { scores: table({ a: 5, aa: 7, b: 7, merged: 9 }), complete: ["merged"] };
  const run = await solve(graphOfThoughts(), plot);
  const { aa, b, merged } = run.graph;
  expect(merged!.parents).toEqual([aa!.id, b!.id]);
  expect([aa!.status, b!.status]).toEqual(["retired", "retired"]);
  expect(run.prompts("aggregate")).toEqual([expect.stringContaining("Attempt 1:\n1. a\n2. aa\n\nAttempt 2:\n1. b")]);
  expect(run).toMatchObject({ answer: "from merged", stopReason: "solved" });
  expect((await solve(graphOfThoughts({ aggregate: false }), plot)).graph.merged).toBeUndefined();
});

test("merges no more than maxParents", async () => {
  const run = await solve(graphOfThoughts({ maxParents: 2 }), { scores: table({ a: 7, b: 7, c: 7 }) });
  expect(run.graph.merged!.parents).toHaveLength(2);
});

test("a rewrite of the best two replaces each, unless it changes nothing", async () => {
  const plot = { scores: table({ a: 9, b: 8.5, c: 8, "a+": 10 }) };
  const run = await solve(graphOfThoughts({ maxSteps: 1 }), plot);
  expect(run.graph).toMatchObject({ a: { status: "retired" }, "a+": { parents: ["1"] }, "b+": { parents: ["2"] } });
  expect(run.prompts("refine")).toHaveLength(2);
  expect(run.reasoning).toBe("1. a+");

  const same = await solve(graphOfThoughts({ maxSteps: 1 }), {
    scores: table({ a: 3, b: 8 }),
    script: { refine: "b" },
  });
  expect(same.graph.b).toMatchObject({ id: "2" });
  expect(same.prompts("score")).toHaveLength(6);
  expect((await solve(graphOfThoughts({ refine: false }), plot)).prompts("refine")).toEqual([]);
});

test("a plan with full marks does not end the search, but a complete thought does", async () => {
  const run = await solve(graphOfThoughts(), { scores: table({ a: 10, ab: 9 }), complete: ["ab"] });
  expect(run).toMatchObject({ answer: "from ab", stopReason: "solved" });
  expect(run.prompts("main")).toHaveLength(1);
});

test("offers the answer of a complete thought while it looks for a better one", async () => {
  const run = await solve(graphOfThoughts(), { scores: table({ a: 6, ab: 9 }), complete: ["a", "ab"] });
  expect(run.prompts("main")).toHaveLength(2);
  expect(run.answer).toBe("from ab");
  const cut = await solve(graphOfThoughts(), { scores: table({ a: 6 }), complete: ["a"] }, { budget: { maxCalls: 6 } });
  expect(cut).toMatchObject({ answer: "from a", stopReason: "budget", usage: { calls: 5 } });
});

test("prunes a thought whose answer the verifier rejects", async () => {
  const plot = { scores: table({ a: 10, b: 6 }), complete: ["a", "b"] };
  const run = await solve(graphOfThoughts(), plot, { verify: (answer) => answer === "from b" });
  expect(run).toMatchObject({ answer: "from b", stopReason: "verified", graph: { a: { status: "pruned" } } });
});

test.each([
  ["exhausted", {}, 1, "from nothing", 3],
  ["stalled", { prune: false }, 1, "from c", 3],
  ["stalled", { expandScore: 0.7 }, 6, "from c", 3],
  ["max-thoughts", { maxThoughts: 7 }, 6, "from ba", 7],
])("stops as %s with %j and still answers", async (stopReason, options, score, answer, thoughts) => {
  const run = await solve(graphOfThoughts(options), { scores: () => score });
  expect(run).toMatchObject({ stopReason, answer });
  expect(Object.keys(run.graph)).toHaveLength(thoughts);
});

test("an unreadable score is unknown, not zero", async () => {
  const run = await solve(graphOfThoughts({ maxSteps: 1, branches: 1 }), { scores: () => undefined });
  expect(run.graph.a).toEqual({ id: "1", text: "a", parents: [] });
  expect(run.answer).toBe("from aa");
});

test("keeps a thought of several lines whole", async () => {
  const run = await solve(graphOfThoughts(), {
    scores: () => 3,
    script: { generate: "1. First line\nsecond line\n2. Other" },
  });
  expect(Object.keys(run.graph)).toEqual(["First line\nsecond line", "Other"]);
});

test("goes on when a merge fails", async () => {
  const script = { aggregate: new ModelError("down", { code: "server", retryable: false }) };
  const run = await solve(graphOfThoughts(), { scores: table({ a: 7, b: 7 }), script });
  expect(run).toMatchObject({ answer: "from b", stopReason: "stalled" });
});

test("makes independent calls at the same time", async () => {
  vi.useFakeTimers();
  const run = solve(graphOfThoughts({ maxSteps: 1 }), { scores: () => 6, latencyMs: 1000 });
  await vi.runAllTimersAsync();
  expect((await run).usage).toMatchObject({ calls: 17, seconds: 5 });
});

test("gives up after one round when the scorer is down", async () => {
  const script = { score: new ModelError("bad key", { code: "auth" }) };
  const run = await solve(graphOfThoughts(), { scores: () => 9, script });
  expect(run).toMatchObject({ answer: "from ac", stopReason: "unscored" });
  expect(Object.keys(run.graph)).toHaveLength(12);
});

test("does not send a refused expansion again", async () => {
  const generate = (request: ModelRequest) =>
    lastStep(request) === "a"
      ? { text: "No.", stopReason: "refusal" }
      : { ways: ["a", "b"].map((letter) => lastStep(request) + letter) };
  const run = await solve(graphOfThoughts({ maxSteps: 2 }), { scores: () => 6, script: { generate } });
  expect(run.prompts("generate").filter((prompt) => prompt.includes("1. a\n"))).toHaveLength(1);
});

test("rewrites a thought only once", async () => {
  const run = await solve(graphOfThoughts(), { scores: table({ b: 8 }), script: { refine: "b" } });
  expect(run.prompts("refine")).toHaveLength(1);
});

test("keeps the answer that it offered when a later closing call fails", async () => {
  const main = (request: ModelRequest) =>
    lastStep(request) === "a" ? { answer: "first" } : new ModelError("spent", { code: "quota" });
  const run = await solve(graphOfThoughts(), {
    scores: table({ a: 6, ab: 9 }),
    complete: ["a", "ab"],
    script: { main },
  });
  expect(run).toMatchObject({ answer: "first", stopReason: "quota" });
});

test("prefers a good plan to a complete thought that scores badly", async () => {
  const run = await solve(graphOfThoughts({ maxSteps: 1 }), { scores: table({ a: 6 }), complete: ["b"] });
  expect(run.answer).toBe("from a");
});

test.each([1, 2])("answers within %i calls", async (maxCalls) => {
  expect((await solve(graphOfThoughts(), { scores: () => 6 }, { budget: { maxCalls } })).answer).toMatch(/^from/);
});
