// What the loop adds to the calls that it makes, each figure as a ratio to a baseline from the same run.
import { createLoop, type Loop, type Model, type ModelRequest } from "@tl/core";
import { mock } from "@tl/core/mock";
import { compatible } from "@tl/provider-openai";
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import OpenAI from "openai";
import { FIVE } from "../src/strategies.js";
import type { ServerSettings } from "./reply-server.js";

const QUESTION = "A train leaves at 14:00 doing 80 km/h. How many minutes does it need for 120 km?";
const CALLS = 52;
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

function fiveStrategies(model: Model): Loop {
  const budget = { maxTokens: 1_000_000, maxCostUsd: 10, maxSeconds: 60 };
  return createLoop({ model, strategies: FIVE, critic: { always: true }, budget });
}

/** One simulated solve gives the server its replies, and the bare SDK its requests in the waves that they depend on. */
async function rehearse(): Promise<{ replies: Record<string, string>; waves: ModelRequest[][] }> {
  const simulator = mock();
  const replies: Record<string, string> = {};
  const waves: ModelRequest[][] = [];
  let release: Promise<void> | undefined;
  const generate: Model["generate"] = async (request) => {
    release ??= new Promise((resolve) => {
      waves.push([]);
      setTimeout(() => resolve((release = undefined)), 20);
    });
    waves.at(-1)?.push(request);
    await release;
    const reply = await simulator.generate(request);
    return { ...reply, text: (replies[request.messages.at(-1)?.content ?? ""] ??= reply.text) };
  };
  await fiveStrategies({ ...simulator, generate }).solve(QUESTION);
  return { replies, waves };
}

const { replies, waves } = await rehearse();

/** Alternates the loop and the bare SDK, and gives the median of `measure` for each. */
async function compare(
  latencyMs: number,
  rounds: number,
  solves: number,
  measure: () => number,
): Promise<[number, number]> {
  const server = fork(here("reply-server.ts"));
  server.send({ replies, latencyMs } satisfies ServerSettings);
  const baseUrl = `${String((await once(server, "message"))[0])}/v1`;
  const loop = fiveStrategies(compatible("m", { baseUrl, price: { inputPerMillion: 1, outputPerMillion: 5 } }));
  const client = new OpenAI({ baseURL: baseUrl, apiKey: "none", maxRetries: 0 });

  async function throughLoop(): Promise<void> {
    const { usage } = await loop.solve(QUESTION);
    if (usage.calls !== CALLS) throw new Error(`The loop made ${usage.calls} calls, not ${CALLS}.`);
  }
  async function bare(): Promise<void> {
    const send = ({ messages, maxOutputTokens, temperature }: ModelRequest): Promise<unknown> =>
      client.chat.completions.create({ model: "m", messages: [...messages], max_tokens: maxOutputTokens, temperature });
    for (const wave of waves) await Promise.all(wave.map(send));
  }
  async function timed(work: () => Promise<void>): Promise<number> {
    const before = measure();
    for (let i = 0; i < solves; i++) await work();
    return (measure() - before) / solves;
  }

  const pairs: [number, number][] = [];
  for (let round = 0; round < rounds; round++) pairs.push([await timed(throughLoop), await timed(bare)]);
  server.disconnect();
  const warm = pairs.slice(Math.floor(rounds / 3));
  return [median(warm.map(([own]) => own)), median(warm.map(([, baseline]) => baseline))];
}

function concurrent(count: number, latencyMs = 0): { ms: number; megabytes: number } {
  const args = [here("concurrent-solves.js"), String(count), String(latencyMs)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as { ms: number; megabytes: number };
}

function startUpMs(...args: string[]): number {
  const run = (): number => {
    const started = performance.now();
    // Settings such as NODE_EXTRA_CA_CERTS slow every start, which would flatter the ratio.
    execFileSync(process.execPath, args, { env: {} });
    return performance.now() - started;
  };
  return median(Array.from({ length: 15 }, run));
}

function report(what: string, value: number, target: number, detail: string): void {
  console.log(`${value <= target ? "met   " : "MISSED"} ${what}: ${value.toFixed(2)} (at most ${target}); ${detail}`);
  if (value > target) process.exitCode = 1;
}

const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
const [cpu, bareCpu] = await compare(0, 60, 10, cpuMs);
report(
  "CPU per call, loop to bare SDK",
  cpu / bareCpu,
  1.25,
  `${(cpu / CALLS).toFixed(3)} and ${(bareCpu / CALLS).toFixed(3)} ms`,
);

const [wall, bareWall] = await compare(100, 12, 1, () => performance.now());
const path = waves.length * 100;
report(
  "Wall time to critical path",
  wall / path,
  1.1,
  `${wall.toFixed(0)} ms, path ${path} ms, bare SDK ${bareWall.toFixed(0)} ms`,
);

const [few, many] = [concurrent(100), concurrent(1000)];
report("Peak MB for 1,000 solves at once", many.megabytes, 500, `${few.megabytes.toFixed(0)} MB for 100`);
report(
  "Time per solve, 1,000 to 100",
  many.ms / few.ms / 10,
  1.25,
  `${many.ms.toFixed(0)} and ${few.ms.toFixed(0)} ms in all`,
);

const waiting = concurrent(1000, 100);
console.log(
  `       With 100 ms a call, so that whole waves are in flight together: ${waiting.megabytes.toFixed(0)} MB`,
);

const [help, node] = [startUpMs(here("../../../apps/cli/bin/tl.js"), "--help"), startUpMs("-e", "0")];
report("tl --help to node -e 0", help / node, 5, `${help.toFixed(0)} and ${node.toFixed(0)} ms`);
