import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { loadLoop } from "./index.js";

// Users keep such files for years: add a folder for a new version, and never edit an old one.
const V1 = fileURLToPath(new URL("stored-formats/v1/tl.config.yaml", import.meta.url));
const solve = async (loop) => (await loadLoop(V1, { loop })).solve("I was charged twice. How many refunds am I due?");

describe("a version 1 config", () => {
  it("gives its stages, roles, prompts and critic", async () => {
    expect((await loadLoop(V1)).spec).toMatchObject({
      model: ["mock:0.9", "mock:0.8"],
      stages: [
        { strategies: [{ name: "direct" }, { name: "cot" }], acceptAt: 0.8 },
        {
          strategies: [
            {
              name: "vote",
              options: { samples: 3 },
              model: ["mock:1"],
              roles: { main: { temperature: 0.9, topP: 0.95, maxOutputTokens: 600 } },
              prompts: { solve: "Work it out twice, in two ways." },
              budget: { maxCalls: 6 },
            },
          ],
        },
      ],
      critic: { model: ["mock:1"], always: true, temperature: 0 },
    });
  });

  it("solves under its caps, system prompt and verifier", async () => {
    const { status, candidates, trace } = await solve("default");
    expect([status, candidates[0].verdict]).toEqual(["answered", { score: 1 }]);
    expect(trace.events[0]).toMatchObject({
      system: "Answer for a support team.",
      abstainBelow: 0.01,
      caps: { maxTokens: 40_000, maxOutputTokens: 20_000, maxCostUsd: 0.5, maxSeconds: 45, maxCalls: 40 },
    });
  });

  it("gives typed answers and choices, and reads its calibration", async () => {
    expect((await solve("triage")).value.category).toMatch(/^(bug|billing)$/);
    expect(await solve("tone")).toMatchObject({
      value: expect.stringMatching(/^(positive|negative)$/),
      warnings: [expect.stringMatching(/calibration/i)],
    });
  });

  it("has model settings that their providers take", async () => {
    const { spec } = await loadLoop(V1, { loop: "hosted" });
    expect(spec.model).toEqual(["compatible:in-house", "openai:gpt-6-luna", "local"]);
  });
});
