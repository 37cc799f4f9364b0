import { Verifier } from "../adjudicator/verifier.js";
import { isCapped, openAccount, type Account } from "../budget/account.js";
import { checkedCaps } from "../budget/caps.js";
import { Opening } from "../budget/opening.js";
import { enterPool, leavePool, poolOf } from "../budget/shared.js";
import { noUsage } from "../budget/usage.js";
import { calibratorFor, type Calibrator } from "../calibrator/calibrator.js";
import { unpricedMessage } from "../call/admit.js";
import { CallError, LIMITS, type Failure } from "../call/call-error.js";
import { liveWorld } from "../call/live.js";
import { Replay } from "../call/replay.js";
import { allowManyListeners } from "../call/shared-signal.js";
import { Stop } from "../call/stop.js";
import type { Message } from "../model/model.js";
import { answerRules } from "../question/answer-rules.js";
import { readQuestion, toMessages } from "../question/question.js";
import { earlierDeadline } from "../strategy/branch.js";
import { limitMet, type Frame, type Run, type Scope } from "../strategy/scope.js";
import { TRACE_VERSION } from "../trace/events.js";
import { Recorder } from "../trace/recorder.js";
import { traceOf } from "../trace/trace.js";
import { checked, UsageError } from "../usage-error.js";
import { withoutUndefined } from "../without-undefined.js";
import { checkedComparison } from "./comparison.js";
import { solveOptionsSchema, type SolveOptions } from "./options.js";
import type { Plan } from "./plan.js";
import { answerOf, candidateOf, mainFailure, type Result } from "./result.js";
import { runStages, type Progress } from "./run-stages.js";

function requirePrices(plan: Plan, account: Account): void {
  const capped = isCapped(account, ["maxCostUsd"]);
  const unpriced = plan.uses.find(({ model, costCapped }) => !model.price && (capped || costCapped));
  if (unpriced) throw new UsageError(unpricedMessage(unpriced.model), { code: "unpriced" });
}

/** Checks everything that can be misused, before any timer starts or anything is spent. */
function openSolve(plan: Plan, input: string | readonly Message[], options: SolveOptions): Scope {
  const { replay, within, verify, system, context, answerKind = "auto", voteOn } = options;
  const messages = toMessages(input);
  const question = readQuestion(messages, system, context);
  const rules = answerRules(question.text, options);
  const caps = checkedCaps(options.budget);
  const pool = within && poolOf(within);
  const account = openAccount("question", caps, pool?.account);
  if (!replay) requirePrices(plan, account);

  const live = liveWorld(plan.options.retry ?? {});
  const deadline = replay ? Infinity : Math.min(live.deadline(caps.maxSeconds), pool?.deadline ?? Infinity);
  const stop = new Stop(undefined, deadline);
  const recorded = replay?.events.find((event) => event.type === "solve.start");
  const seed = recorded?.seed ?? options.seed ?? 0;
  const timeoutSeconds = options.verifyTimeoutSeconds ?? 30;
  const run: Run = {
    question,
    rules,
    seed,
    stop,
    verdicts: new WeakMap(),
    sharedCounts: new Map(),
    wrapModel: plan.wrapModel,
    world: replay ? new Replay(replay.events, stop) : live,
    trace: new Recorder(options.onEvent),
    verifier: verify && new Verifier({ verify, timeoutSeconds, question: question.text, rules, stop }),
    opening: new Opening([]),
    admitting: 0,
    softDeadline: plan.criticMode !== "never" || verify ? earlierDeadline(deadline) : Infinity,
  };
  const frame: Frame = {
    id: "solve",
    topName: "solve",
    models: plan.models,
    roles: {},
    usage: noUsage(),
    limitsMet: new Set(),
    pending: new Set(),
    holds: [],
    ended: false,
  };
  run.trace.emit({
    type: "solve.start",
    id: "solve",
    version: TRACE_VERSION,
    startedAt: new Date().toISOString(),
    messages,
    system,
    context,
    answerKind,
    answer: rules.form,
    voteOn,
    hasVerifier: verify !== undefined,
    seed,
    loop: plan.spec,
    caps,
    simulated: isSimulated(plan),
    thinking: [...new Set(plan.uses.flatMap(({ model }) => (model.thinkingTokens ? model.id : [])))],
    calibration: plan.options.calibration,
    abstainBelow: options.abstainBelow,
  });
  return { run, frame, id: "solve", steps: 0, observations: 0, account, stop };
}

function isSimulated(plan: Plan): boolean {
  return plan.uses.some(({ model }) => model.simulated === true);
}

function stopReasonOf(frame: Frame, { accepted }: Progress, error: Failure | undefined): Result["stopReason"] {
  if (error) return LIMITS.includes(error.code) || error.code === "refusal" ? error.code : "error";
  return limitMet(frame) ?? (accepted ? "accepted" : "done");
}

function resultOf(
  root: Scope,
  plan: Plan,
  progress: Progress,
  { calibrated, abstainBelow = 0 }: Calibrator,
): Omit<Result, "trace" | "value"> {
  const { run, frame } = root;
  const { finished, decision, confidence } = progress;
  const queuedOut: Failure = { code: "shared-budget", message: "Time ran out before the shared budget had room." };
  const error = decision ? undefined : (mainFailure(finished) ?? queuedOut);
  return {
    status: !decision ? "no-answer" : confidence < abstainBelow ? "abstained" : "answered",
    ...answerOf(decision),
    confidence,
    calibrated,
    stopReason: stopReasonOf(frame, progress, error),
    error,
    candidates: finished.map(candidateOf),
    usage: { ...frame.usage, seconds: run.world.seconds("solve", run.trace.started) },
    simulated: isSimulated(plan),
    warnings: run.trace.warnings,
  };
}

export async function solve(plan: Plan, input: string | readonly Message[], given: SolveOptions): Promise<Result> {
  checked(solveOptionsSchema, given, "solve options");
  const budget = { ...plan.options.budget, ...withoutUndefined(given.budget) };
  // A solve's schema or choices replace the loop's way of typing answers, not just the same key.
  const retyped = (given.schema ?? given.choices) && { schema: undefined, choices: undefined, voteOn: undefined };
  const options: SolveOptions = { ...plan.options, ...retyped, ...withoutUndefined(given), budget };
  const { signal, within, replay } = options;
  signal?.throwIfAborted();
  let misuse: UsageError | undefined;
  options.sameAnswer &&= checkedComparison(options.sameAnswer, (error) => {
    misuse ??= error;
    stop.fire(new CallError("aborted", error.message));
  });

  const root = openSolve(plan, input, options);
  const { run, frame, account, stop } = root;
  const pool = within && !replay ? poolOf(within) : undefined;
  const abort = (): void => stop.fire(new CallError("aborted", "The caller aborted."));
  if (signal) allowManyListeners(signal);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  try {
    const calibrator = calibratorFor(plan, options.verify !== undefined);
    if (calibrator.warning) run.trace.warn(calibrator.warning);
    const admitted = run.world instanceof Replay ? run.world.admitted : !pool || (await enterPool(pool, account, stop));
    const idle: Progress = { finished: [], confidence: 0, accepted: false };
    const progress = admitted ? await runStages(root, plan, calibrator) : idle;
    signal?.throwIfAborted();
    if (misuse) throw misuse;
    if (run.world instanceof Replay) run.world.finish();
    const abstainBelow = options.abstainBelow ?? calibrator.abstainBelow;
    const result = resultOf(root, plan, progress, { ...calibrator, abstainBelow });
    run.trace.emit({ type: "solve.end", id: "solve", usage: result.usage, result });
    const value = result.answer === null ? undefined : run.rules.value(result.answer);
    return { ...result, value, trace: traceOf(run.trace.events) };
  } catch (error) {
    const usage = { ...frame.usage, seconds: run.world.seconds("solve", run.trace.started) };
    run.trace.emit({ type: "solve.end", id: "solve", usage });
    throw error;
  } finally {
    signal?.removeEventListener("abort", abort);
    stop.fire();
    if (pool) leavePool(pool, account);
  }
}
