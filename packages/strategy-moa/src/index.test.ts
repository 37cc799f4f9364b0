import { createLoop, ModelError } from "@tl/core";
import { scripted } from "@tl/core/testing";
import { expect, test } from "vitest";
import { mixtureOfAgents } from "./index.js";

const promptOf = (request) => request.messages.at(-1).content;
const proposer = (first, later = first) =>
  scripted((request) => ({ answer: promptOf(request).includes("Attempt 1") ? later : first }), { id: first });

async function solve(proposers, main, options = {}) {
  const model = scripted({ main });
  const strategy = mixtureOfAgents().with({ roles: { proposer: { model: proposers } } });
  const result = await createLoop({ model, strategies: [strategy] }).solve("How many?", options);
  return { ...result, calls: result.usage.calls, closing: model.requests.map(promptOf)[0] };
}

test("seven agreeing calls count as three votes", async () => {
  const result = await solve([proposer("7")], { answer: "7" });
  expect(result).toMatchObject({ answer: "7", calls: 7, evidence: { samples: 3, share: 1 } });
});

test("each layer reads the one before it, and only the first votes", async () => {
  const proposers = [proposer("5", "8"), proposer("7", "9")];
  const result = await solve(proposers, { answer: "7" });
  expect(promptOf(proposers[0].requests[1])).toContain("Attempt 1:\nResult: 5\n\nAttempt 2:\nResult: 7");
  expect(result.closing).toContain("Attempt 1:\nResult: 8\n\nAttempt 2:\nResult: 9");
  expect(result).toMatchObject({ answer: "7", calls: 5, evidence: { samples: 2, share: 0.5 } });
});

test("keeps a call for the aggregator when the budget is short", async () => {
  const result = await solve([proposer("5")], { answer: "7" }, { budget: { maxCalls: 4 } });
  expect(result).toMatchObject({ answer: "7", calls: 4 });
});

test("falls back on the first layer's vote if the aggregator fails", async () => {
  const result = await solve(
    ["5", "7", "7.0"].map((one) => proposer(one)),
    new ModelError("No.", { code: "auth" }),
  );
  expect(result).toMatchObject({ answer: "7", evidence: { samples: 3 } });
});

test("stops at a proposal that the verifier passes", async () => {
  const result = await solve([proposer("5"), proposer("7")], { answer: "5" }, { verify: (answer) => answer === "7" });
  expect(result).toMatchObject({ answer: "7", calls: 2 });
});

test("stops at a later layer's proposal that the verifier passes", async () => {
  const proposers = [proposer("5", "8"), proposer("6", "7")];
  const result = await solve(proposers, { answer: "5" }, { verify: (answer) => answer === "7" });
  expect(result).toMatchObject({ answer: "7", calls: 4, candidates: [{ stopReason: "verified" }] });
});
