import { z } from "zod";
import { openAccount } from "../budget/account.js";
import type { Caps } from "../budget/caps.js";
import { noUsage, type Usage } from "../budget/usage.js";
import { CallError, failureOf, type Failure } from "../call/call-error.js";
import { Stop } from "../call/stop.js";
import type { AnswerRules } from "../question/answer-rules.js";
import { describeIssues, UsageError } from "../usage-error.js";
import type { Context } from "./context.js";
import type { Draft } from "./draft.js";
import { resolveRoles } from "./roles.js";
import { childScope, limitMet, type Frame, type Scope } from "./scope.js";
import { API_VERSION, isStrategy, type Strategy } from "./strategy.js";

export interface Outcome {
  draft?: Draft;
  stopReason: string;
  error?: Failure;
  usage: Usage;
}

export interface Attempt {
  strategy: Strategy;
  id: string;
  /** The id of its parent in the trace. */
  parent: string;
  caps?: Caps;
  onOffer(draft: Draft): void;
  contextFor(scope: Scope, strategy: Strategy): Context;
}

const sampleSchema = z.looseObject({ answer: z.string().nullable() });
const draftSchema = z.object({
  answer: z.string(),
  reasoning: z.string().optional(),
  samples: z.array(sampleSchema).optional(),
  outputTokens: z.number().optional(),
  stopReason: z.string().optional(),
  stoppedEarly: z.boolean().optional(),
  doubt: z.string().optional(),
  fallback: z.custom<Draft["fallback"]>().optional(),
});

/** A strategy can return anything, so its draft is held to the same rules as a model's answer. */
export function checkedDraft(given: unknown, rules: AnswerRules): Draft {
  const draft = draftSchema.safeParse(given);
  if (!draft.success) throw new UsageError(`The strategy gave a malformed draft: ${describeIssues(draft.error)}.`);
  const accepted = rules.accept(draft.data.answer);
  if ("problem" in accepted) throw new CallError("unreadable", `The answer is not valid: ${accepted.problem}.`);
  return { ...draft.data, ...accepted };
}

export function checkStrategy(value: unknown): void {
  if (!isStrategy(value)) {
    const hint =
      typeof value === "function" ? "Call the factory: direct(), not direct." : "Make one with defineStrategy.";
    throw new UsageError(`That is not a strategy. ${hint}`);
  }
  if (value.apiVersion !== API_VERSION) {
    throw new UsageError(
      `Strategy "${value.name}" is for strategy API ${value.apiVersion}, but this @tl/core has ${API_VERSION}. Upgrade the older one.`,
    );
  }
}

export function tightest(a: Caps = {}, b: Caps = {}): Caps {
  const both = { ...a, ...b };
  for (const key of Object.keys(both) as (keyof Caps)[]) both[key] = Math.min(a[key] ?? Infinity, b[key] ?? Infinity);
  return both;
}

/** Runs a strategy to its end, whatever it does. Nothing that it started is still running when this resolves. */
export async function runAttempt(outer: Scope, attempt: Attempt): Promise<Outcome> {
  const { strategy, id, parent } = attempt;
  const { run } = outer;
  const started = performance.now();
  const caps = tightest(strategy.settings.budget, attempt.caps);
  const frame: Frame = {
    id,
    parent: outer.frame,
    topName: outer.frame.parent ? outer.frame.topName : strategy.name,
    ...resolveRoles(strategy, outer.frame.models, (model) => run.wrapModel(model)),
    usage: noUsage(),
    limitsMet: new Set(),
    pending: new Set(),
    holds: [],
    ended: false,
    onOffer: (draft) => attempt.onOffer(draft),
  };
  const stop = new Stop(outer.stop, run.world.deadline(caps.maxSeconds));
  const scope = childScope(outer, { id, frame, stop, account: openAccount("strategy", caps, outer.account) });
  run.trace.emit({ type: "strategy.start", id, parent, strategy: strategy.name, caps });

  let draft: Draft | undefined;
  let error: Failure | undefined;
  let unwatch: (() => void) | undefined;
  try {
    const returned = await new Promise((resolve, reject) => {
      unwatch = run.world.watch(scope, () => reject(new CallError("deadline", "The strategy did not stop in time.")));
      Promise.resolve(strategy.definition.run(attempt.contextFor(scope, strategy) as never)).then(resolve, reject);
    });
    if (returned !== undefined) draft = checkedDraft(returned, run.rules);
  } catch (thrown) {
    error = failureOf(thrown);
  }
  unwatch?.();
  frame.ended = true;
  stop.fire();
  for (const hold of frame.holds) hold.release();
  if (frame.pending.size > 0) await Promise.allSettled(frame.pending);

  const stopReason = error?.code ?? draft?.stopReason ?? frame.stopReason ?? limitMet(frame) ?? "done";
  draft ??= frame.offered;
  if (!draft) error ??= { code: limitMet(frame) ?? "no-answer", message: "The strategy ended without an answer." };
  const usage = { ...frame.usage, seconds: run.world.seconds(id, started) };
  const answer = draft?.answer ?? null;
  run.trace.emit({ type: "strategy.end", id, parent, strategy: strategy.name, answer, stopReason, error, usage });
  return { draft, stopReason, error, usage };
}
