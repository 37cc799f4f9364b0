import { isCapped, openAccount, type Account } from "../budget/account.js";
import { Admission, unpricedMessage } from "../budget/admission.js";
import { checkedCaps } from "../budget/caps.js";
import { enterPool, leavePool, poolOf } from "../budget/shared.js";
import type { Usage } from "../budget/usage.js";
import { calibratorFor, type Calibrator } from "../calibrator/calibrator.js";
import { createJudge } from "../critic/judge.js";
import { Verifier } from "../critic/verifier.js";
import { CallError, LIMITS, type Failure } from "../model/failure.js";
import type { Message } from "../model/model.js";
import { answerRules } from "../question/answer-rules.js";
import { readQuestion, toMessages } from "../question/question.js";
import { earlierDeadline } from "../runtime/branch.js";
import { deadlineIn, liveEffects } from "../runtime/live.js";
import { Path } from "../runtime/path.js";
import { Replay } from "../runtime/replay.js";
import type { Scope, Solve } from "../runtime/scope.js";
import { allowManyListeners } from "../runtime/shared-signal.js";
import { Stop } from "../runtime/stop.js";
import { TRACE_VERSION } from "../trace/events.js";
import { Recorder } from "../trace/recorder.js";
import type { Result } from "../trace/result.js";
import { Span } from "../trace/span.js";
import { traceOf } from "../trace/trace.js";
import { checked, UsageError } from "../usage-error.js";
import { withoutUndefined } from "../without-undefined.js";
import { checkedComparison } from "./comparison.js";
import { fieldsOf } from "./fields.js";
import { solveOptionsSchema, type SolveOptions } from "./options.js";
import type { Plan } from "./plan.js";
import { answerOf, mainFailure } from "./result.js";
import { runStages, type Progress } from "./run-stages.js";

function requirePrices(plan: Plan, account: Account): void {
  const capped = isCapped(account, ["maxCostUsd"]);
  const unpriced = plan.uses.find(({ model, costCapped }) => !model.price && (capped || costCapped));
  if (unpriced) throw new UsageError(unpricedMessage(unpriced.model.id), { code: "unpriced" });
}

/** Checks everything that can be misused, before any timer starts or anything is spent. */
function openSolve(plan: Plan, input: string | readonly Message[], options: SolveOptions, admission: Admission): Scope {
  const { replay, within, verify, system, context, answerKind = "auto", voteOn } = options;
  const messages = toMessages(input);
  const question = readQuestion(messages, system, context);
  const rules = answerRules(question.text, options);
  const caps = checkedCaps(options.budget);
  const pool = within && poolOf(within);
  const account = openAccount("question", caps, pool?.account);
  if (!replay) requirePrices(plan, account);

  const deadline = replay ? Infinity : Math.min(deadlineIn(caps.maxSeconds), pool?.deadline ?? Infinity);
  const stop = new Stop(undefined, deadline);
  const recorded = replay?.events.find((event) => event.type === "solve.start");
  const seed = recorded?.seed ?? options.seed ?? 0;
  const timeoutSeconds = options.verifyTimeoutSeconds ?? 30;
  const solve: Solve = {
    question,
    rules,
    seed,
    wrapModel: plan.wrapModel,
    effects: replay ? new Replay(replay.events, stop) : liveEffects(admission, stop, plan.options.retry),
    judge: createJudge(verify && new Verifier({ verify, timeoutSeconds, question: question.text, rules, stop })),
    softDeadline: plan.criticMode !== "never" || verify ? earlierDeadline(deadline) : Infinity,
  };
  const span = new Span(new Recorder(options.onEvent), "solve");
  span.trace.emit({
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
  return { solve, strategy: "solve", roles: {}, path: new Path("solve"), span, account, stop };
}

function isSimulated(plan: Plan): boolean {
  return plan.uses.some(({ model }) => model.simulated === true);
}

function usageOf({ solve, span }: Scope): Usage {
  return span.usage(solve.effects.seconds("solve", span.trace.started));
}

function stopReasonOf(span: Span, { accepted }: Progress, error: Failure | undefined): Result["stopReason"] {
  if (error) return LIMITS.includes(error.code) || error.code === "refusal" ? error.code : "error";
  return span.limitMet ?? (accepted ? "accepted" : "done");
}

function resultOf(
  root: Scope,
  plan: Plan,
  progress: Progress,
  calibrator: Calibrator,
): Omit<Result, "trace" | "value"> {
  const { calibrated, abstainBelow = 0 } = calibrator;
  const { span } = root;
  const { candidates, decision, confidence } = progress;
  const queuedOut: Failure = { code: "shared-budget", message: "Time ran out before the shared budget had room." };
  const error = decision ? undefined : (mainFailure(candidates) ?? queuedOut);
  return {
    status: !decision ? "no-answer" : confidence < abstainBelow ? "abstained" : "answered",
    ...answerOf(decision),
    ...fieldsOf(root.solve.rules, candidates, decision, calibrator),
    confidence,
    calibrated,
    stopReason: stopReasonOf(span, progress, error),
    error,
    candidates,
    usage: usageOf(root),
    simulated: isSimulated(plan),
    warnings: span.trace.warnings,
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

  const admission = new Admission();
  const root = openSolve(plan, input, options, admission);
  const { span, account, stop } = root;
  const { effects, rules } = root.solve;
  const pool = within && !replay ? poolOf(within) : undefined;
  const abort = (): void => stop.fire(new CallError("aborted", "The caller aborted."));
  if (signal) allowManyListeners(signal);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  try {
    const calibrator = calibratorFor(plan, options.verify !== undefined);
    if (calibrator.warning) span.trace.warn(calibrator.warning);
    const admitted = effects instanceof Replay ? effects.admitted : !pool || (await enterPool(pool, account, stop));
    const idle: Progress = { candidates: [], confidence: 0, accepted: false };
    const progress = admitted ? await runStages(root, plan, admission, calibrator) : idle;
    signal?.throwIfAborted();
    if (misuse) throw misuse;
    if (effects instanceof Replay) effects.finish();
    const rounded = progress.decision && rules.warning?.(progress.decision.winner.answer);
    if (rounded) span.trace.warn(rounded);
    const abstainBelow = options.abstainBelow ?? calibrator.abstainBelow;
    const result = resultOf(root, plan, progress, { ...calibrator, abstainBelow });
    span.trace.emit({ type: "solve.end", id: "solve", usage: result.usage, result });
    const value = result.answer === null ? undefined : rules.value(result.answer);
    return { ...result, value, trace: traceOf(span.trace.events) };
  } catch (error) {
    span.trace.emit({ type: "solve.end", id: "solve", usage: usageOf(root) });
    throw error;
  } finally {
    signal?.removeEventListener("abort", abort);
    stop.fire();
    if (pool) leavePool(pool, account);
  }
}
