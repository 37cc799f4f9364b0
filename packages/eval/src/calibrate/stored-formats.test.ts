import { createLoop } from "@tl/core";
import { scripted } from "@tl/core/testing";
import { chainOfThought } from "@tl/strategy-cot";
import { direct } from "@tl/strategy-direct";
import { selfConsistency } from "@tl/strategy-self-consistency";
import { expect, test } from "vitest";
import calibration from "./stored-formats/v1/calibration.json" with { type: "json" };

// `tl-bench calibrate` wrote this file from a simulated run. Users hold files like it, so never regenerate it: if this
// fails, a change to fingerprints, a strategy's defaults or the features has voided theirs too.
test("a version 1 calibration still fits its loop and gives the same confidence", async () => {
  const reply = { text: "Answer: 7", stopReason: "done", usage: { inputTokens: 50, outputTokens: 20 } };
  const loop = createLoop({
    model: scripted(() => reply, { id: "mock:0.6" }),
    stages: [
      { strategies: [direct(), chainOfThought()], acceptAt: 0.7 },
      { strategies: [selfConsistency({ samples: 10, stopAt: 0.95 })] },
    ],
    calibration,
  });
  const result = await loop.solve("How many marbles are left?");
  expect(result).toMatchObject({ calibrated: true, warnings: [], status: "answered", stopReason: "accepted" });
  expect(result.confidence).toBeCloseTo(0.9562016464, 9);
});
