// A bench as a regression test: npx vitest run examples/bench.test.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mock } from "@tl/core/mock";
import { compare, runBench } from "@tl/eval";
import { chainOfThought } from "@tl/strategy-cot";
import { afterAll, expect, test } from "vitest";

const runs = mkdtempSync(join(tmpdir(), "runs-"));
afterAll(() => rmSync(runs, { recursive: true }));

const dataset = Array.from({ length: 40 }, (_, n) => ({ question: `What is ${n} times 12?`, answer: n * 12 }));

// The simulator needs no key, and its figures say nothing about a real model. Put your own model here.
const loopWith = (skill: number) => ({ model: mock({ skill }), strategies: [chainOfThought()] });

test("the loop is right at least 80% of the time", async () => {
  const { complete, models } = await runBench({
    dataset,
    loop: loopWith(0.95),
    out: join(runs, "floor"),
    maxTotalCostUsd: 1,
  });
  expect(complete).toBe(true);
  expect(models[0]?.rows.at(-1)?.accuracy.value).toBeGreaterThanOrEqual(0.8);
});

test("a much weaker model fails the comparison", async () => {
  const [base, next] = [join(runs, "base"), join(runs, "next")];
  await runBench({ dataset, loop: loopWith(0.95), out: base });
  await runBench({ dataset, loop: loopWith(0.3), out: next });
  expect((await compare(base, next)).verdict).toBe("failed");
});
