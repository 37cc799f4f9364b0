import { createLoop, ModelError } from "@tl/core";
import { scripted } from "@tl/core/testing";
import { expect, test } from "vitest";
import { debate } from "./index.js";

const promptOf = (request) => request.messages.at(-1).content;
const agent = (opening, later = opening) =>
  scripted(
    (request) => {
      const answer = promptOf(request).includes("Another attempt") ? later : opening;
      return answer instanceof Error ? answer : { reasoning: `I make it ${answer}.`, answer };
    },
    { id: `${opening}-${later}` },
  );

async function solve(models, options = {}, solveOptions = {}) {
  const strategy = debate(options).with({ roles: { agent: { model: models } } });
  const result = await createLoop({ model: models[0], strategies: [strategy] }).solve("How many?", solveOptions);
  return { ...result, stopReason: result.candidates[0].stopReason, calls: result.usage.calls };
}

test("one model is three agents, who stop at once if they agree", async () => {
  const result = await solve([agent("7")]);
  expect(result).toMatchObject({ answer: "7", stopReason: "settled", calls: 3 });
  expect(result.confidence).toBeCloseTo(0.84);
});

test("agents who are talked round change the answer, and add no confidence", async () => {
  const models = [agent("5", "7"), agent("5", "7"), agent("7")];
  const result = await solve(models);
  expect(result).toMatchObject({ answer: "7", stopReason: "settled", calls: 6, evidence: { agreement: 0 } });
  expect(promptOf(models[2].requests[1])).toMatch(
    /Your attempt:\nI make it 7[^]*(Another attempt:\nI make it 5[^]*){2}/,
  );
});

test("takes the majority when the rounds run out", async () => {
  const result = await solve([agent("5"), agent("7"), agent("7"), agent("6")], { rounds: 3 });
  expect(result).toMatchObject({ answer: "7", stopReason: "max-steps", calls: 16, evidence: { share: 0.5 } });
});

test("an agent whose later call fails keeps its position", async () => {
  const down = new ModelError("No key.", { code: "auth" });
  expect(await solve([agent("5"), agent("7", down), agent("7", down)])).toMatchObject({ answer: "7" });
});

test("a lone survivor is not agreement", async () => {
  const result = await solve([agent("7"), agent(new ModelError("No key.", { code: "auth" }))]);
  expect(result).toMatchObject({ answer: "7", stopReason: "exhausted", evidence: { share: 0.5 } });
});

test("stops at an answer that the verifier passes, even a minority's", async () => {
  const result = await solve([agent("5"), agent("5"), agent("7")], {}, { verify: (answer) => answer === "7" });
  expect(result).toMatchObject({ answer: "7", stopReason: "verified", calls: 3 });
});

test("keeps the opening vote when the budget ends", async () => {
  const result = await solve([agent("5"), agent("7"), agent("7")], {}, { budget: { maxCalls: 3 } });
  expect(result).toMatchObject({ answer: "7", stopReason: "budget", evidence: { samples: 3 } });
});
