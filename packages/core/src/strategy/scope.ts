import type { Verifier } from "../adjudicator/verifier.js";
import type { Account, Hold } from "../budget/account.js";
import type { Opening } from "../budget/opening.js";
import { addCall, type Usage } from "../budget/usage.js";
import { LIMITS, type FailureCode } from "../call/call-error.js";
import type { World } from "../call/call.js";
import type { SharedCount } from "../call/quote.js";
import type { Stop } from "../call/stop.js";
import type { Model } from "../model/model.js";
import type { AnswerRules } from "../question/answer-rules.js";
import type { Question } from "../question/question.js";
import type { CallEventBody } from "../trace/events.js";
import type { Recorder } from "../trace/recorder.js";
import type { Draft, Verdict } from "./draft.js";
import type { Sampling } from "./strategy.js";

/** What one solve shares among its strategies. */
export interface Run {
  question: Question;
  rules: AnswerRules;
  seed: number;
  stop: Stop;
  world: World;
  trace: Recorder;
  verifier?: Verifier;
  verdicts: WeakMap<Draft, Verdict>;
  opening: Opening;
  /** Calls on their way to a reservation. */
  admitting: number;
  sharedCounts: Map<Model, SharedCount>;
  /** When strategies should be done, so that the critic has time. */
  softDeadline: number;
  wrapModel(model: Model): Model;
}

export interface Role extends Sampling {
  models: readonly Model[];
  capIsUsers: boolean;
}

/** One run of one strategy, or the solve itself. */
export interface Frame {
  id: string;
  parent?: Frame;
  /** The name of the loop's strategy that this is, or is nested in. */
  topName: string;
  models: readonly Model[];
  roles: Record<string, Role>;
  usage: Usage;
  /** The limits that cost it a call. */
  limitsMet: Set<FailureCode>;
  pending: Set<Promise<unknown>>;
  holds: Hold[];
  offered?: Draft;
  /** Hears of offers, its own and those of strategies that it runs. */
  onOffer?(draft: Draft): void;
  stopReason?: string;
  ended: boolean;
}

/** A place in the tree of attempts, searches and map items. Ids count within it, so they do not depend on timing. */
export interface Scope {
  run: Run;
  frame: Frame;
  id: string;
  steps: number;
  observations: number;
  sample?: number;
  account: Account;
  stop: Stop;
  /** The share held back for this scope's next call. */
  hold?: Hold;
}

export function childScope(
  parent: Scope,
  own: Pick<Scope, "id"> & Partial<Pick<Scope, "frame" | "sample" | "account" | "stop">>,
): Scope {
  const { id, frame = parent.frame, sample = parent.sample, account = parent.account, stop = parent.stop } = own;
  return { run: parent.run, frame, id, steps: 0, observations: 0, sample, account, stop, hold: undefined };
}

export function observationId(scope: Scope): string {
  return `${scope.id}#${scope.observations++}`;
}

/** Usage is summed from the events, so a replay adds up exactly as the recorded run did. */
export function recordCall({ run, frame }: Scope, event: CallEventBody): void {
  const code = event.type === "call.start" ? undefined : event.error?.code;
  for (let owner: Frame | undefined = frame; owner; owner = owner.parent) {
    if (event.type === "call.end") addCall(owner.usage, event.usage);
    if (event.type === "call.end" && event.overrun) owner.limitsMet.add("overrun");
    if (code && LIMITS.includes(code)) owner.limitsMet.add(code);
  }
  run.trace.emit(event);
}

export function limitMet(frame: Frame): FailureCode | undefined {
  return LIMITS.find((code) => frame.limitsMet.has(code));
}

/** Makes the frame wait for `work` before it ends, even if the strategy does not. */
export function tracked<T>({ frame }: Scope, work: Promise<T>): Promise<T> {
  const forget = (): boolean => frame.pending.delete(work);
  frame.pending.add(work);
  work.then(forget, forget);
  return work;
}
