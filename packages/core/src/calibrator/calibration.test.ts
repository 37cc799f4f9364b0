import { describe, expect, it } from "vitest";
import { createLoop, defineStrategy, field } from "../index.js";
import { scripted } from "../testing.js";

const QUESTION = "How many marbles are left?";
const single = defineStrategy({
  name: "single",
  run: (ctx) => ctx.ask({ prompt: "Answer.", reply: { answer: field.answer() } }),
});
const model = scripted(() => ({ answer: "7" }));
const named = (...names) => names.map((name) => single().with({ name }));
const oneStage = { model, strategies: named("a", "b") };
const twoStages = (acceptAt) => ({
  model,
  stages: [{ strategies: named("a", "b"), acceptAt }, { strategies: named("c") }],
});

const constant = (p) => ({ intercept: Math.log(p / (1 - p)), terms: {} });
const fittedOn = (options, stages, rest = {}) => ({
  version: 1,
  fingerprint: createLoop(options).fingerprint,
  verifier: false,
  stages,
  ...rest,
});
const solve = (options, calibration, given) => createLoop({ ...options, calibration }).solve(QUESTION, given);

describe("a fitted calibration", () => {
  it("gives the model's probability, holding each feature to the range that the fit saw", async () => {
    const terms = {
      agreement: { weight: 4, mean: 0.5, min: 0, max: 0.75 },
      rubric: { weight: 9, mean: 0.5, min: 0, max: 1 },
    };
    const result = await solve(oneStage, fittedOn(oneStage, [{ intercept: 0.5, terms }]));
    expect(result).toMatchObject({ calibrated: true, warnings: [] });
    expect(result.confidence).toBeCloseTo(1 / (1 + Math.exp(-1.5)));
  });

  it("warns and stays unfitted on another loop", async () => {
    const other = { model, strategies: named("a") };
    const result = await solve(other, fittedOn(oneStage, [constant(0.5)], { abstainBelow: 0.9 }));
    expect(result).toMatchObject({ calibrated: false, status: "answered" });
    expect(result.confidence).toBe((await solve(other)).confidence);
    expect(result.warnings).toEqual([expect.stringContaining("another loop")]);
  });

  it("warns and stays unfitted when a verifier is added", async () => {
    const result = await solve(oneStage, fittedOn(oneStage, [constant(0.99)]), { verify: () => false });
    expect(result.calibrated).toBe(false);
    expect(result.warnings).toEqual([expect.stringContaining("without a verifier")]);
  });

  it("abstains below its own threshold, keeping the guess, unless the caller sets another", async () => {
    const calibration = fittedOn(oneStage, [constant(0.6)], { abstainBelow: 0.7 });
    expect(await solve(oneStage, calibration)).toMatchObject({ status: "abstained", answer: "7" });
    expect((await solve(oneStage, calibration, { abstainBelow: 0.5 })).status).toBe("answered");
  });

  it("makes acceptAt a probability when it was fitted on every stage", async () => {
    const calibration = fittedOn(twoStages(), [constant(0.6), constant(0.8)]);
    const escalated = await solve(twoStages(0.7), calibration);
    expect(escalated).toMatchObject({ calibrated: true, usage: { calls: 3 } });
    expect(escalated.confidence).toBeCloseTo(0.8);
    expect((await solve(twoStages(0.5), calibration)).stopReason).toBe("accepted");
  });

  it("warns that an error bound does not cover gates added later", async () => {
    const calibration = fittedOn(twoStages(), [constant(0.6), constant(0.8)], { abstainBelow: 0.1 });
    expect((await solve(twoStages(0.5), calibration)).warnings).toEqual([expect.stringContaining("error bound")]);
  });

  it("leaves alone the gates that it was fitted behind, and is void behind others", async () => {
    const calibration = fittedOn(twoStages(0.7), [constant(0.6), constant(0.8)]);
    expect(await solve(twoStages(0.7), calibration)).toMatchObject({ calibrated: true, stopReason: "accepted" });
    expect((await solve(twoStages(0.9), calibration)).calibrated).toBe(false);
  });

  it.each([
    ["a path", "calibration.json", /parsed JSON/],
    ["a newer format", { version: 2 }, /format 2/],
    ["some other file", { model: "x" }, /Bad calibration/],
    ["an unknown feature", fittedOn(oneStage, [{ intercept: 0, terms: { luck: {} } }]), /luck/],
  ])("refuses %s before any call", (_, calibration, message) => {
    expect(() => createLoop({ ...oneStage, calibration })).toThrow(message);
  });
});
