// Stores the trace of three graph searches and a critic, for `tl trace` to show. The model is the simulator.
//
//   npx tsx --conditions=@tl/source examples/trace.ts run.jsonl
//   npm start -s -- trace run.jsonl --html
import { writeFile } from "node:fs/promises";
import { createLoop } from "@tl/core";
import { mock } from "@tl/core/mock";
import { chainOfThought } from "@tl/strategy-cot";
import { graphOfThoughts } from "@tl/strategy-got";
import { learnToThink } from "@tl/strategy-l2t";
import { treeOfThoughts } from "@tl/strategy-tot";

const [file = "run.jsonl"] = process.argv.slice(2);
const question = "One pipe fills a tank in 6 hours, another in 12. How many hours do both take together?";

const loop = createLoop({
  model: mock({ skill: 0.6, latencyMs: 250, answers: { [question]: "4" } }),
  strategies: [chainOfThought(), treeOfThoughts({ earlyExit: false }), learnToThink(), graphOfThoughts()],
  critic: { always: true },
  budget: { maxTokens: 30_000, maxCostUsd: 0.1, maxSeconds: 20 },
});

const { trace } = await loop.solve(question);
await writeFile(file, trace.toJsonLines());
console.log(`${trace.summary()}\nWrote ${file}`);
