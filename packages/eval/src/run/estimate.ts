import { existsSync } from "node:fs";
import { join } from "node:path";
import { createBudget, type Model, type ModelReply, type ModelRequest, type Usage } from "@tl/core";
import { mock } from "@tl/core/mock";
import { isRecorded } from "../recorded/recorded-model.js";
import { shuffled } from "../shuffle.js";
import { FILES, readRun } from "../store/read-run.js";
import { assertSameSettings, isFalseStart } from "../store/write-run.js";
import { keyOf, planBench, type RunOptions } from "./plan.js";
import { readProgress } from "./execute-run.js";
import { runTrial, type Trial } from "./trial.js";

/** What the unfinished part of a run would use. Costs are null when a price is unknown. */
export interface RunEstimate {
  trials: number;
  calls: number;
  inputTokens: number;
  /** If replies take a quarter of their room, and if they take all of it. */
  outputTokens: { likely: number; high: number };
  costUsd: { likely: number; high: number } | null;
}

export const REHEARSALS = 30;
const LIKELY_SHARE_OF_ROOM = 0.25;

/** Rehearses a sample of the trials with the simulator in each live model's place. Sends and writes nothing. */
export async function estimateBench(options: RunOptions): Promise<RunEstimate> {
  const { manifest, trials } = planBench(options);
  const isBegun = existsSync(join(options.out, FILES.manifest)) && !(await isFalseStart(options.out, manifest));
  const stored = isBegun ? readRun(options.out) : undefined;
  if (stored) assertSameSettings(stored, manifest);
  const finished = stored && (await readProgress(stored)).finished;
  const pending = [...trials()].filter((trial) => !finished?.has(keyOf(trial)));
  const sample = shuffled(pending, 0).slice(0, REHEARSALS);
  return extrapolate(pending.length, sample.length, (shareOfRoom) => rehearse(sample, shareOfRoom, options));
}

/** Scales up what a sample uses, when its replies are of a likely length and when they are of the greatest. */
export async function extrapolate(
  trials: number,
  sampled: number,
  usageAt: (shareOfRoom: number) => Promise<Usage>,
): Promise<RunEstimate> {
  const scale = trials / Math.max(1, sampled);
  const [likely, high] = [await usageAt(LIKELY_SHARE_OF_ROOM), await usageAt(1)];
  return {
    trials,
    calls: Math.round(likely.calls * scale),
    inputTokens: Math.round(likely.inputTokens * scale),
    outputTokens: { likely: Math.round(likely.outputTokens * scale), high: Math.round(high.outputTokens * scale) },
    costUsd:
      likely.costUsd === null || high.costUsd === null
        ? null
        : { likely: likely.costUsd * scale, high: high.costUsd * scale },
  };
}

async function rehearse(sample: Trial[], shareOfRoom: number, { judge, seed = 0 }: RunOptions): Promise<Usage> {
  const within = createBudget({});
  const fatal = new AbortController();
  for (const { arm, ...trial } of sample) {
    const standIn = (model: Model): Model =>
      isRecorded(model.id) || model.simulated ? model : rehearser(model, trial.question.golds[0], shareOfRoom);
    await runTrial(
      { ...trial, arm: { ...arm, modelFor: (model, question) => standIn(arm.modelFor(model, question)) } },
      {
        within,
        seed,
        signal: fatal.signal,
        stop: (reason) => fatal.abort(reason),
        onCall: () => undefined,
        grading: { judge: judge && [judge].flat().map(standIn) },
      },
    );
  }
  return within.spent();
}

export function rehearser(
  { id, price, thinkingTokens, inputOverheadTokens, capabilities }: Model,
  gold: string | undefined,
  shareOfRoom: number,
): Model {
  const simulator = mock({ answers: () => gold });
  async function generate(request: ModelRequest): Promise<ModelReply> {
    const reply = await (request.strategy === "judge" ? mock() : simulator).generate(request);
    const outputTokens = Math.ceil(request.maxOutputTokens * shareOfRoom);
    return { ...reply, usage: { inputTokens: reply.usage?.inputTokens ?? 0, outputTokens } };
  }
  return { id, price, thinkingTokens, inputOverheadTokens, capabilities, generate };
}
