import { createLoop, ModelError, withFallback, type Strategy } from "@tl/core";
import { scripted, type ScriptedReply } from "@tl/core/testing";
import { expect, test } from "vitest";
import { hybrid } from "./index.js";

const DOWN = new ModelError("down", { code: "server", retryable: false });

async function solve(strategy: Strategy, reason: ScriptedReply, main: ScriptedReply = { answer: "42" }) {
  const model = scripted({ reason, main });
  const result = await createLoop({ model, strategies: [strategy] }).solve("How many are there?");
  return { ...result.candidates[0]!, requests: model.requests };
}

test("one model reasons and another answers from its notes", async () => {
  const reasoner = scripted({ reason: "Six sevens." });
  const run = await solve(hybrid().with({ roles: { reason: { model: reasoner } } }), DOWN);
  expect(run).toMatchObject({ answer: "42", reasoning: "Six sevens.", stopReason: "done", usage: { calls: 2 } });
  expect(reasoner.requests).toMatchObject([{ temperature: 0.9, maxOutputTokens: 4000 }]);
  expect(run.requests).toMatchObject([
    { role: "main", messages: [{ content: expect.stringContaining("Six sevens.") }] },
  ]);
});

test.each<[string, ScriptedReply, string]>([
  [
    "the provider's own thinking",
    { text: "END OF NOTES\n41", reasoning: "Six sevens.", stopReason: "done" },
    "Six sevens.",
  ],
  ["what precedes the marker", "Six sevens. END OF NOTES\nIt is 41.", "Six sevens."],
  ["what follows an opening marker", "END OF NOTES\nSix sevens.", "Six sevens."],
  [
    "past a marker that is only mentioned",
    "I end on END OF NOTES later.\nSix sevens.",
    "I end on END OF NOTES later.\nSix sevens.",
  ],
  [
    "past an instruction repeated",
    "I end with the line END OF NOTES\nSix sevens.",
    "I end with the line END OF NOTES\nSix sevens.",
  ],
  ["what precedes a marker in bold", "Six sevens.\n**END OF NOTES**\nIt is 41.", "Six sevens."],
  ["past a tagged aside", "Six eights. <reflection>No.</reflection> Six sevens.", "Six eights. No. Six sevens."],
  ["a think block", "<think>Six sevens.</think>", "Six sevens."],
  ["another tagged block", "<analysis>Six sevens.</analysis> It is 41.", "Six sevens."],
  ["past answer-like words", "Answer: 41?\nTherefore no: a timeout.", "Answer: 41?\nTherefore no: a timeout."],
  ["a reply that was cut off", { text: "Six sev", stopReason: "length" }, "Six sev"],
  ["nothing, and goes on", "", ""],
])("takes as notes %s", async (_, reply, reasoning) => {
  expect(await solve(hybrid(), reply)).toMatchObject({ answer: "42", reasoning, stopReason: "done" });
});

test("names its marker in the prompt, and stops on it unless told not to", async () => {
  const { requests } = await solve(hybrid({ marker: "[over]" }), "Six sevens.");
  expect(requests[0]).toMatchObject({ stop: ["\n[over]"], messages: [{ content: expect.stringContaining("[over]") }] });
  expect((await solve(hybrid({ stopAtMarker: false }), "Six sevens.")).requests[0]!.stop).toBeUndefined();
});

test("fails over to the second reasoner", async () => {
  const model = [
    scripted({ reason: DOWN }, { id: "first" }),
    scripted({ reason: "From the second." }, { id: "second" }),
  ];
  const run = await solve(hybrid().with({ roles: { reason: { model } } }), DOWN);
  expect(run).toMatchObject({ answer: "42", reasoning: "From the second.", stopReason: "done" });
});

test("answers without notes when the reasoner fails, and says why", async () => {
  expect(await solve(hybrid(), DOWN)).toMatchObject({ answer: "42", reasoning: "", stopReason: "server" });
});

test("does not pass on a question that the reasoner refused", async () => {
  const run = await solve(hybrid(), { text: "", stopReason: "refusal" });
  expect(run).toMatchObject({ status: "refused", usage: { calls: 1 } });
});

test("hands over to a fallback when the responder fails", async () => {
  const spare = hybrid().with({ name: "spare", model: scripted({ reason: "Six sevens.", main: { answer: "7" } }) });
  const run = await solve(withFallback(hybrid(), spare), "Six sevens.", DOWN);
  expect(run).toMatchObject({ answer: "7", fallback: { from: "hybrid", to: "spare", error: { code: "server" } } });
});
