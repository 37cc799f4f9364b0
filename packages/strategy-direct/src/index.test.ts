import { createLoop } from "@tl/core";
import { scripted } from "@tl/core/testing";
import { expect, test } from "vitest";
import { direct } from "./index.js";

test("answers in one call that carries the question and asks for no working", async () => {
  const model = scripted({ main: "**Answer:** Paris" });
  const result = await createLoop({ model, strategies: [direct()] }).solve("What is the capital of France?");
  expect(result).toMatchObject({ answer: "Paris", usage: { calls: 1 } });
  expect(model.requests[0]).toMatchObject({
    temperature: 0.2,
    messages: [{ content: expect.stringContaining("France") }],
  });
  expect(Object.keys(model.requests[0]!.shape.fields)).toEqual(["answer"]);
});

test("takes a bare reply as the answer, and flags that in the trace", async () => {
  const result = await createLoop({ model: scripted({ main: "12" }), strategies: [direct()] }).solve("What is 3 × 4?");
  expect(result.answer).toBe("12");
  expect(result.trace.events).toContainEqual(expect.objectContaining({ type: "call.read", guessed: true }));
});
