// How often the heuristic fires on public question sets that it was not written from. Exits 1 past a limit.
// Usage: check-heuristic.ts [DATA_FOLDER]
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { looksHard } from "../src/heuristic.js";

/** Trivia needs recall and no working, while every GSM8K problem takes several steps. The other sets are mixed. */
const LIMITS = [
  { set: "triviaqa", min: 0, max: 0.02 },
  { set: "gsm8k", min: 0.5, max: 1 },
];

const folder = join(process.argv[2] ?? "../shared/data", "questions");
if (!existsSync(folder)) {
  console.error(`There is no ${folder}. Pass the folder that holds questions/ as an argument.`);
  process.exit(2);
}

const row = z.object({ question: z.string() });
const rates = new Map<string, number>();
for (const file of readdirSync(folder).filter((name) => name.endsWith(".jsonl"))) {
  const lines = readFileSync(join(folder, file), "utf8").trim().split("\n");
  const fired = lines.filter((line) => looksHard(row.parse(JSON.parse(line)).question)).length;
  const [set, rate] = [basename(file, ".jsonl"), fired / lines.length];
  rates.set(set, rate);
  console.log(`${set.padEnd(45)} ${`${fired}/${lines.length}`.padStart(10)} ${(rate * 100).toFixed(1).padStart(6)}%`);
}

for (const { set, min, max } of LIMITS) {
  const rate = rates.get(set);
  if (rate !== undefined && rate >= min && rate <= max) continue;
  console.error(`${set} must be there, and fire on ${min * 100}% to ${max * 100}% of its questions.`);
  process.exitCode = 1;
}
