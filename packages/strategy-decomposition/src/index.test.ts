import { createLoop, type ModelRequest, type Strategy } from "@tl/core";
import { scripted, type Script } from "@tl/core/testing";
import { expect, test } from "vitest";
import { decomposition } from "./index.js";

const QUESTION = "How many legs have a cat and a hen?";
const promptOf = (request: ModelRequest) => request.messages.at(-1)!.content;

async function solve(strategy: Strategy, script: Script) {
  const model = scripted(script);
  const { candidates } = await createLoop({ model, strategies: [strategy] }).solve(QUESTION);
  return { ...candidates[0]!, requests: model.requests };
}

const twoFollowUps: Script = {
  main: (request) =>
    [{ smallerQuestion: "Legs of a cat?" }, { smallerQuestion: "Legs of a hen?" }, { answer: "6" }][
      request.sample / 2
    ] ?? {
      answer: "5",
    },
  followup: (request) => (request.sample === 1 ? "Four." : "Two."),
};

test("decomposes in one call by default", async () => {
  const run = await solve(decomposition({ maxSteps: 4 }), { main: "Cat? 4\nHen? 2\nAnswer: 6" });
  expect(run).toMatchObject({ answer: "6", reasoning: "Cat? 4\nHen? 2", usage: { calls: 1 } });
  expect(promptOf(run.requests[0]!)).toContain("at most 4");
});

test("stepwise, takes 2k + 1 calls for k sub-questions and shows each what is known", async () => {
  const run = await solve(decomposition({ stepwise: true }), twoFollowUps);
  expect(run).toMatchObject({ answer: "6", stopReason: "solved", usage: { calls: 5 } });
  expect(promptOf(run.requests[4]!)).toContain("Legs of a cat?\nFour.\n\nLegs of a hen?\nTwo.");
});

test("the hook answers what it can, and leaves the rest to the model", async () => {
  const asked: string[][] = [];
  const strategy = decomposition({
    answerer: (subQuestion, { question }) => {
      asked.push([subQuestion, question]);
      return subQuestion.includes("cat") ? "The index says 4." : undefined;
    },
  });
  const run = await solve(strategy, {
    main: (request) => {
      if (promptOf(request).includes("Two.")) return { answer: "6" };
      return { smallerQuestion: request.sample === 0 ? "Legs of a cat?" : "Legs of a hen?" };
    },
    followup: "Two.",
  });
  expect(asked).toEqual([
    ["Legs of a cat?", QUESTION],
    ["Legs of a hen?", QUESTION],
  ]);
  expect(run).toMatchObject({
    answer: "6",
    reasoning: expect.stringContaining("The index says 4."),
    usage: { calls: 4 },
  });
});

test("still answers when the hook throws, and says so", async () => {
  const answerer = () => Promise.reject(new Error("index offline"));
  const run = await solve(decomposition({ answerer }), {
    main: ({ shape }) => ("smallerQuestion" in shape.fields ? { smallerQuestion: "Legs of a cat?" } : { answer: "6" }),
  });
  expect(run).toMatchObject({ answer: "6", stopReason: "step-error" });
});

test.each([
  ["max-steps", (sample: number) => ({ smallerQuestion: `Part ${sample}?` }), 7],
  ["stalled", () => ({ smallerQuestion: "Legs of a cat?" }), 4],
  ["exhausted", () => ({ smallerQuestion: "None." }), 2],
])("stops as %s, with a closing call", async (stopReason, next, calls) => {
  const run = await solve(decomposition({ stepwise: true, maxSteps: 3 }), {
    main: ({ shape, sample }) => ("smallerQuestion" in shape.fields ? next(sample) : { answer: "6" }),
    followup: "Four.",
  });
  expect(run).toMatchObject({ answer: "6", stopReason, usage: { calls } });
});

test("does not mistake working before an answer for a sub-question", async () => {
  const run = await solve(decomposition({ stepwise: true }), { main: "4 + 2 makes 6.\nAnswer: 6" });
  expect(run).toMatchObject({ answer: "6", stopReason: "solved", usage: { calls: 1 } });
});

test("says so when the hook returns something other than text", async () => {
  const run = await solve(decomposition({ answerer: () => ({ hits: [] }) as never }), twoFollowUps);
  expect(run.error?.message).toMatch(/answerer must return a string/);
});
