import { createLoop, ModelError, type ModelRequest, type SolveOptions, type Strategy, type Thought } from "@tl/core";
import { scripted, type ScriptedReply } from "@tl/core/testing";
import { expect, test } from "vitest";
import { learnToThink, type PolicyInput } from "./index.js";

const promptOf = (request: ModelRequest) => request.messages.at(-1)!.content;
const lastStep = (request: ModelRequest) => [...promptOf(request).matchAll(/^\d+\. (.*)/gm)].at(-1)?.[1] ?? "";
const GUIDE = { format: "One sum per step.", criteria: "The sum is right." };

interface Plot {
  /** Gets the text of the thought, which is its path: `a`, `b`, then `aa`, `ab` ... */
  judge: (thought: string) => ScriptedReply;
  answers?: Record<string, string>;
  close?: ScriptedReply;
}

async function solve(
  strategy: Strategy,
  { judge, answers = {}, close = { answer: "99" } }: Plot,
  options?: SolveOptions,
) {
  const children = new Map<string, number>();
  const model = scripted((request) => {
    if (request.role === "main") return close;
    if (request.role === "classify") return judge(lastStep(request));
    if ("advice" in request.shape.fields) return ["Written format.", "Written criteria."][request.sample]!;
    const parent = lastStep(request);
    const place = children.get(parent) ?? 0;
    children.set(parent, place + 1);
    const nextStep = parent + String.fromCharCode(97 + place);
    return { nextStep, answer: answers[nextStep] };
  });
  const { candidates, trace } = await createLoop({ model, strategies: [strategy] }).solve(
    "How many are there?",
    options,
  );
  const notes: Record<string, Thought> = {};
  for (const event of trace.events) {
    if (event.type === "note") notes[event.thought.id] = { ...notes[event.thought.id], ...event.thought };
  }
  const graph = Object.fromEntries(Object.values(notes).flatMap((note) => (note.parents ? [[note.text!, note]] : [])));
  return { ...candidates[0]!, graph, requests: (role: string) => model.requests.filter((r) => r.role === role) };
}

const verdicts = (table: Record<string, string>) => (thought: string) => ({
  verdict: table[thought] ?? "terminate",
  score: 5,
});
const goOn = (score: number) => () => ({ verdict: "continue", score });

test("works under a format and criteria that the model wrote, or that the user gave", async () => {
  const plot = { judge: verdicts({ a: "final" }) };
  const written = await solve(learnToThink(), plot);
  expect(promptOf(written.requests("initial").at(-1)!)).toContain("Written format.");
  expect(promptOf(written.requests("classify")[0]!)).toContain("Written criteria.");

  const given = await solve(learnToThink(GUIDE), plot);
  expect(promptOf(given.requests("initial")[0]!)).toContain(GUIDE.format);
  expect(promptOf(given.requests("classify")[0]!)).toContain(GUIDE.criteria);
  expect(written.usage.calls - given.usage.calls).toBe(2);
});

test("branches, backtracks to the parent and tells it what failed", async () => {
  const judge = verdicts({ a: "continue", aa: "backtrack", ad: "final" });
  const run = await solve(learnToThink(GUIDE), { judge, answers: { ad: "7" } });
  expect(Object.keys(run.graph)).toEqual(["a", "b", "aa", "ab", "ac", "ad"]);
  expect(run.graph).toMatchObject({
    b: { status: "pruned", parents: ["root"] },
    aa: { status: "backtracked", score: 0.5 },
    ad: { status: "final", parents: [run.graph.a!.id] },
  });
  expect(promptOf(run.requests("generate").at(-1)!)).toContain("- aa\n- ab");
  expect(run).toMatchObject({ answer: "7", reasoning: "1. a\n2. ad", stopReason: "solved", usage: { calls: 12 } });
});

test("never passes off a final thought's text as the answer", async () => {
  const run = await solve(learnToThink(GUIDE), { judge: verdicts({ b: "final" }) });
  expect(run).toMatchObject({ answer: "99", reasoning: "1. b", stopReason: "solved" });
});

test("starts again once when every thought is terminated", async () => {
  const run = await solve(learnToThink(GUIDE), { judge: verdicts({}) });
  expect(Object.keys(run.graph)).toEqual(["a", "b", "c", "d"]);
  expect(run).toMatchObject({ answer: "99", stopReason: "exhausted" });
});

test("goes straight on from good thoughts, showing only the nearest ancestors, up to the step limit", async () => {
  const run = await solve(learnToThink({ ...GUIDE, maxSteps: 3, ancestors: 1 }), { judge: goOn(9) });
  expect(Object.keys(run.graph)).toEqual(["a", "b", "aa", "ba", "aaa", "baa"]);
  expect(promptOf(run.requests("classify").at(-1)!)).toContain("Steps so far:\n2. ba\n3. baa");
  expect(run).toMatchObject({ stopReason: "max-steps", reasoning: "1. a\n2. aa\n3. aaa" });
});

test("stops at the thought limit, having given the last room to the best parent", async () => {
  const judge = (thought: string) => ({ verdict: "continue", score: thought === "b" ? 6 : 3 });
  const run = await solve(learnToThink({ ...GUIDE, maxThoughts: 3 }), { judge });
  expect(Object.keys(run.graph)).toEqual(["a", "b", "ba"]);
  expect(run).toMatchObject({ answer: "99", stopReason: "max-thoughts" });
});

test("a policy sets the branches and sampling of each thought", async () => {
  const seen: PolicyInput[] = [];
  const policy = (thought: PolicyInput) => {
    seen.push(thought);
    return thought.depth === 0 ? { branches: 1 } : { branches: 3, temperature: 1.3, topP: 0.4 };
  };
  const run = await solve(learnToThink({ ...GUIDE, maxSteps: 2, policy }), { judge: goOn(9) });
  expect(seen[1]).toEqual({ text: "a", depth: 1, score: 0.9, deadEnds: 0, step: 2 });
  expect(run.requests("generate")).toMatchObject(Array(3).fill({ temperature: 1.3, topP: 0.4 }));
});

test("names what is wrong with a policy's result", async () => {
  const run = await solve(learnToThink({ ...GUIDE, policy: () => ({ branches: 1.5 }) }), { judge: goOn(9) });
  expect(run.error?.message).toMatch(/policy.*branches/);
});

test("asks twice for an unreadable verdict, guesses none, and gives up after two steps of that", async () => {
  const run = await solve(learnToThink({ ...GUIDE, branches: 1 }), { judge: () => "In conclusion, hm." });
  expect(run.requests("classify")).toHaveLength(4);
  expect(run.graph.a).toMatchObject({ status: "unknown", score: undefined });
  expect(run).toMatchObject({ answer: "99", stopReason: "unscored" });
});

test("lets the verifier decide on a thought with an answer", async () => {
  const plot = { judge: verdicts({ a: "final" }), answers: { a: "1", c: "3" } };
  const run = await solve(learnToThink(GUIDE), plot, { verify: (answer) => answer === "3" });
  expect(run).toMatchObject({ answer: "3", stopReason: "verified", graph: { a: { status: "backtracked" } } });
  expect(promptOf(run.requests("initial").at(-1)!)).toContain("- a\nResult: 1");
  expect(run.requests("classify").map(lastStep)).toEqual(["b"]);
});

test("shows the verifier the steps behind an answer", async () => {
  const plot = { judge: verdicts({ a: "continue" }), answers: { aa: "7" } };
  const run = await solve(learnToThink(GUIDE), plot, { verify: (_, { reasoning }) => reasoning === "1. a\n2. aa" });
  expect(run).toMatchObject({ answer: "7", stopReason: "verified" });
});

test("makes at most 103 calls", async () => {
  expect(await solve(learnToThink(), { judge: goOn(5) })).toMatchObject({
    stopReason: "max-thoughts",
    usage: { calls: 103 },
  });
});

test("closes when the budget ends, and keeps its offer if that call fails", async () => {
  const plot = { judge: goOn(5), answers: { b: "7" } };
  const budget = { maxCalls: 5 };
  expect(await solve(learnToThink(GUIDE), plot, { budget })).toMatchObject({ answer: "99", stopReason: "budget" });
  const close = new ModelError("spent", { code: "quota" });
  expect(await solve(learnToThink(GUIDE), { ...plot, close }, { budget })).toMatchObject({ answer: "7" });
});

test("branches again from a good thought once it has had a dead end", async () => {
  const judge = (thought: string) => ({
    verdict: { a: "continue", aa: "backtrack" }[thought] ?? "terminate",
    score: 9,
  });
  const run = await solve(learnToThink({ ...GUIDE, maxSteps: 3 }), { judge });
  expect(Object.keys(run.graph)).toEqual(["a", "b", "aa", "ab", "ac"]);
});

test("does not pay to classify a thought that was drawn twice", async () => {
  const model = scripted({ initial: { nextStep: "count", answer: "7" }, classify: { verdict: "final", score: 9 } });
  const { usage } = await createLoop({ model, strategies: [learnToThink(GUIDE)] }).solve("How many are there?");
  expect(usage.calls).toBe(3);
});
