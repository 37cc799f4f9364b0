// Runs this many five-strategy solves at once on the simulator, and prints the time and the process's peak memory.
import { createLoop } from "@tl/core";
import { mock } from "@tl/core/mock";
import { FIVE } from "../src/strategies.js";

const count = Number(process.argv[2]);
const loop = createLoop({ model: mock({ latencyMs: 1 }), strategies: FIVE, critic: { always: true } });
const solveAll = async (size: number): Promise<number> => {
  const results = await Promise.all(Array.from({ length: size }, (_, i) => loop.solve(`What is ${i} times 23?`)));
  return results.reduce((sum, { usage }) => sum + usage.calls, 0);
};

await solveAll(50);
const started = performance.now();
const calls = await solveAll(count);
console.log(
  JSON.stringify({ calls, ms: performance.now() - started, megabytes: process.resourceUsage().maxRSS / 1024 }),
);
