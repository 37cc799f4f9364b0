import { createLoop, ModelError, type Strategy } from "@tl/core";
import { scripted, type Script } from "@tl/core/testing";
import { afterEach, expect, test, vi } from "vitest";
import { factAndReflection } from "./index.js";

afterEach(() => vi.useRealTimers());

const facts = "A spider has 8 legs.";

async function solve(strategy: Strategy, script: Script, factsMs = 0) {
  const model = scripted(script, { latencyMs: ({ role }) => (role === "facts" ? factsMs : 0) });
  const result = await createLoop({ model, strategies: [strategy] }).solve("How many legs have two spiders?");
  return { ...result, prompts: model.requests.map(({ messages }) => messages.at(-1)!.content) };
}

test("answers from the facts in two calls, and surfaces doubt", async () => {
  const run = await solve(factAndReflection(), {
    facts,
    main: { reasoning: "Twice 8.", doubt: "One may be hurt.", answer: "16" },
  });
  expect(run).toMatchObject({
    answer: "16",
    doubt: "One may be hurt.",
    reasoning: `${facts}\n\nTwice 8.`,
    usage: { calls: 2 },
  });
  expect(run.prompts[1]).toContain(facts);
});

test.each([
  "",
  "Doubt: none yet\n",
  "Doubt: None.\n",
  "Doubt: I have no doubts.\n",
  "Doubt: None - the facts suffice.\n",
])("finds no doubt in %j", async (line) => {
  const run = await solve(factAndReflection(), { facts, main: `Twice 8.\n${line}Answer: 16` });
  expect(run).toMatchObject({ answer: "16", doubt: undefined });
});

test("reflects in a call of its own when asked to", async () => {
  const run = await solve(factAndReflection({ separateReflection: true }), {
    facts,
    main: ({ shape }) => ("answer" in shape.fields ? { answer: "16" } : "So two have twice that."),
  });
  expect(run.prompts).toEqual([
    expect.anything(),
    expect.stringContaining(facts),
    expect.stringContaining("twice that"),
  ]);
});

test.each([
  ["unreadable", ""],
  ["auth", new ModelError("bad key", { code: "auth" })],
])("answers without facts when that call ends as %s", async (stopReason, facts) => {
  const { candidates } = await solve(factAndReflection(), { facts, main: { answer: "16" } });
  expect(candidates).toMatchObject([{ answer: "16", stopReason }]);
});

test("gives up on slow facts in time to answer", async () => {
  vi.useFakeTimers();
  const run = solve(
    factAndReflection().with({ budget: { maxSeconds: 10 } }),
    { facts, main: { answer: "16" } },
    60_000,
  );
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await run).candidates).toMatchObject([{ answer: "16", stopReason: "deadline" }]);
});

test.each(["None of the facts has a source.", "None, unless one is hurt.", "No source gives the species."])(
  "keeps the doubt %j",
  async (doubt) => {
    expect((await solve(factAndReflection(), { facts, main: { doubt, answer: "16" } })).doubt).toBe(doubt);
  },
);
