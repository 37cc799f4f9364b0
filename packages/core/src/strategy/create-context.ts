import { tally } from "../adjudicator/tally.js";
import { verify } from "../adjudicator/verifier.js";
import { checkedCaps } from "../budget/caps.js";
import { ask } from "../call/ask.js";
import { CallError, errorOf, isFinal, LIMITS } from "../call/call-error.js";
import { UsageError } from "../usage-error.js";
import { checkedDraft, checkStrategy, runAttempt, tightest } from "./attempt.js";
import { explore, map, remaining, shareOf } from "./branch.js";
import type { Context, Limits } from "./context.js";
import type { Draft } from "./draft.js";
import { tracked, type Scope } from "./scope.js";
import type { Strategy } from "./strategy.js";

const MAX_DEPTH = 32;

function offer({ frame, run }: Scope, draft: Draft): void {
  if (frame.ended) return;
  frame.offered = draft;
  run.trace.emit({ type: "offer", id: frame.id, answer: draft.answer });
  frame.onOffer?.(draft);
}

async function attempt(scope: Scope, strategy: Strategy, { share, ...caps }: Limits = {}): Promise<Draft> {
  const { frame } = scope;
  if (frame.ended) throw new CallError("cancelled", "The strategy has already ended.");
  checkStrategy(strategy);
  if (share !== undefined && !(share > 0 && share <= 1)) throw new UsageError("A share must be above 0 and at most 1.");
  if (scope.account.chain.length > MAX_DEPTH) throw new UsageError(`Strategies nest more than ${MAX_DEPTH} deep.`);
  // An attempt that follows a search is its closing step, so it gets what was held back.
  scope.hold?.release();
  let passedUp: Draft | undefined;
  const { draft, stopReason, error } = await runAttempt(scope, {
    strategy,
    id: `${scope.id}/${scope.steps++}:${strategy.name}`,
    parent: frame.id,
    caps: tightest(checkedCaps(caps), share === undefined ? {} : shareOf(scope, share)),
    contextFor: createContext,
    // A wrapper that has made no offer of its own stands behind what it wraps.
    onOffer: (inner) => {
      if (frame.offered === undefined || frame.offered === passedUp) offer(scope, (passedUp = inner));
    },
  });
  if (!draft) throw errorOf(error ?? { code: "no-answer", message: "No answer." });
  return { ...draft, stopReason };
}

function swallowModelFailure(error: unknown): undefined {
  if (!CallError.is(error) || isFinal(error.code) || LIMITS.includes(error.code)) throw error;
  return undefined;
}

/** A strategy that a limit ends midway never awaits the rest of its work, whose failure must not crash the process. */
function excused<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined);
  return work;
}

export function createContext(scope: Scope, { options, definition, settings }: Strategy): Context {
  return contextAt(scope, options, { ...definition.prompts, ...(settings.prompts as Context["prompts"]) });
}

function contextAt(scope: Scope, options: unknown, prompts: Context["prompts"]): Context {
  const { run, frame } = scope;
  const inner = (child: Scope): Context => contextAt(child, options, prompts);
  const observe = <T>(name: string, work: () => T | Promise<T>): Promise<T> =>
    frame.ended
      ? Promise.reject(new CallError("cancelled", "The strategy has already ended."))
      : tracked(scope, run.world.observe(scope, name, work));
  return {
    question: run.question.text,
    options,
    prompts,
    hasVerifier: run.verifier !== undefined,
    ask: (options) => ask(scope, options),
    tryAsk: (options) => excused(ask(scope, options).catch(swallowModelFailure)),
    map: (items, each, options) =>
      excused(map(scope, items, (item, child) => each(item, inner(child)), options?.until)),
    explore: (search, limits) => excused(explore(scope, (child) => search(inner(child)), limits)),
    attempt: (other, limits) => tracked(scope, attempt(scope, other, limits)),
    offer: (draft) => offer(scope, checkedDraft(draft, run.rules)),
    tally: (drafts, options) => tracked(scope, tally(scope, drafts, options?.drawn)),
    same: (a, b) => run.rules.same(a, b),
    verify: (draft) => tracked(scope, verify(scope, draft)),
    remaining: () => observe("remaining", () => remaining(scope)),
    step: (name, work) => observe(name, () => scope.stop.guard(work)),
    note: (thought) => {
      if (frame.ended) return;
      // A copy, since a search goes on changing its nodes.
      const noted = Object.assign({}, thought, thought.parents && { parents: thought.parents.slice() });
      run.trace.emit({ type: "note", id: frame.id, thought: noted });
    },
  };
}
