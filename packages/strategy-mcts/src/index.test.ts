import { createLoop } from "@tl/core";
import { scripted } from "@tl/core/testing";
import { expect, test } from "vitest";
import { monteCarloTreeSearch } from "./index.js";

const shown = (request) => /Result: (\d+)/.exec(request.messages.at(-1).content)?.[1];

/** The draft is 1 and each rewrite takes the next number, which is also its node's id. Rewrites never overlap. */
async function solve(scores, options = {}, solveOptions = {}) {
  let written = 0;
  const model = scripted({
    main: () => ({ answer: String(++written) }),
    critique: "Look again.",
    score: (request) => `Score: ${scores(Number(shown(request)))}`,
  });
  const loop = createLoop({ model, strategies: [monteCarloTreeSearch(options)] });
  const { candidates, trace, evidence } = await loop.solve("How many?", solveOptions);
  const parents = trace.events.flatMap(({ thought }) => thought?.parents ?? []);
  return { ...candidates[0], parents, evidence };
}

test("follows rewrites that improve, and counts as one vote", async () => {
  const run = await solve((node) => 2 * node);
  expect(run).toMatchObject({ answer: "5", parents: ["1", "2", "3", "4"], usage: { calls: 18 } });
  expect(run.evidence.samples).toBe(1);
});

test("goes back to a good answer after a bad rewrite, and returns the best", async () => {
  const run = await solve((node) => [0, 3, 9, 1, 1, 1][node]);
  expect(run).toMatchObject({ answer: "2", stopReason: "max-steps" });
  expect(run.parents.slice(0, 3)).toEqual(["1", "2", "2"]);
});

test("tries a worse answer only when told to explore", async () => {
  const scores = (node) => (node === 1 ? 6 : 5);
  expect((await solve(scores, { exploration: 0 })).parents).toEqual(["1", "1", "1", "1"]);
  expect((await solve(scores, { exploration: 1 })).parents).toContain("2");
});

test("lets the verifier score, and stops at a pass", async () => {
  const run = await solve(() => 10, {}, { verify: (answer) => answer === "3" });
  expect(run).toMatchObject({ answer: "3", stopReason: "verified", usage: { calls: 5 } });
});

test("keeps the best so far when the budget ends", async () => {
  const run = await solve((node) => [0, 3, 9, 1][node], {}, { budget: { maxCalls: 11 } });
  expect(run).toMatchObject({ answer: "2", stopReason: "budget" });
});

test("takes the last rewrite when no score can be read", async () => {
  expect(await solve(() => "fine")).toMatchObject({ answer: "5" });
});
