import { createLoop } from "@tl/core";
import { scripted } from "@tl/core/testing";
import { expect, test } from "vitest";
import { chainOfThought } from "./index.js";

test("keeps the steps apart from the answer, in one call", async () => {
  const model = scripted({ main: "1. Each cat has 4 legs.\n2. 3 × 4 = 12.\nAnswer: 12" });
  const result = await createLoop({ model, strategies: [chainOfThought()] }).solve("How many legs have 3 cats?");
  expect(result).toMatchObject({
    answer: "12",
    reasoning: "1. Each cat has 4 legs.\n2. 3 × 4 = 12.",
    usage: { calls: 1 },
  });
});

test("gives no answer from steps that were cut off", async () => {
  const model = scripted({ main: { text: "1. Each cat has 4", stopReason: "length" } });
  const result = await createLoop({ model, strategies: [chainOfThought()] }).solve("How many legs have 3 cats?");
  expect(result).toMatchObject({ status: "no-answer", error: { code: "cut-off" } });
});
