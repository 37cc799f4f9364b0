import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createLoop } from "@tl/core";
import { mock } from "@tl/core/mock";
import { chainOfThought } from "@tl/strategy-cot";
import { direct } from "@tl/strategy-direct";
import { afterAll, expect, test, vi } from "vitest";
import { calibrate, compare, runBench, tune } from "./index.js";

const dir = mkdtempSync(join(tmpdir(), "tl-eval-"));
afterAll(() => rmSync(dir, { recursive: true }));
const dataset = Array.from({ length: 60 }, (_, n) => ({ question: `What is ${n} + 100?`, answer: n + 100 }));
const loop = { model: mock({ skill: 0.6 }), strategies: [direct(), chainOfThought()] };

test("a run is compared, tuned and calibrated, and nothing is printed", async () => {
  const writes = [vi.spyOn(process.stdout, "write"), vi.spyOn(process.stderr, "write"), vi.spyOn(console, "log")];
  const out = join(dir, "whole");
  expect(await runBench({ dataset, loop, out })).toMatchObject({ complete: true, outages: [], warnings: [] });
  expect((await compare(out, out)).verdict).toBe("passed");
  expect((await tune(out, { out: join(dir, "tuned.json") })).heldOut).toHaveLength(60);
  expect([existsSync(join(dir, "tuned.json")), existsSync(join(out, "report.html"))]).toEqual([true, true]);
  const { calibration } = await calibrate(out);
  expect((await createLoop({ ...loop, calibration }).solve("What is 1 + 1?")).calibrated).toBe(true);
  for (const write of writes) expect(write).not.toHaveBeenCalled();
});

test("an abort rejects, the total cap leaves the run incomplete, and both resume", async () => {
  const options = { dataset, loop, out: join(dir, "resumed") };
  const stop = new AbortController();
  const onProgress = ({ finished }) => finished >= 5 && stop.abort(new Error("Enough"));
  await expect(runBench({ ...options, signal: stop.signal, onProgress })).rejects.toThrow("Enough");
  const capped = await runBench({ ...options, maxTotalCostUsd: 0 });
  expect(capped).toMatchObject({ complete: false, outages: [{ code: "shared-budget" }] });
  expect(capped.models[0].finished).toBeGreaterThanOrEqual(5);
  expect((await runBench(options)).complete).toBe(true);
});

test.each([
  [{ maxCostUsd: 1 }, /Unrecognized key: "maxCostUsd"/],
  [{ maxTotalCostUsd: NaN }, /maxTotalCostUsd/],
  [{ concurrency: 0 }, /concurrency/],
  [{ loop: createLoop(loop) }, /options that createLoop takes/],
  [{ dataset: [dataset[0], { question: "Why?", answer: "" }] }, /line 2: the answer is empty/],
])("runBench refuses misuse before it writes: %#", async (options, message) => {
  await expect(runBench({ dataset, loop, out: join(dir, "none"), ...options })).rejects.toThrow(message);
  expect(existsSync(join(dir, "none"))).toBe(false);
});

test("a limit that could never trip is refused", async () => {
  await expect(compare("a", "b", { maxDrop: 2 })).rejects.toThrow("maxDrop");
  await expect(compare("a", "b", { minAcuracy: 0.9 })).rejects.toThrow("minAcuracy");
  await expect(calibrate("a", { maxError: 5 })).rejects.toThrow("maxError");
});
