import { isCapped } from "../budget/account.js";
import { reserve, reserveAtOnce, type Reservation } from "../budget/reserve.js";
import type { Model } from "../model/model.js";
import type { Scope } from "../strategy/scope.js";
import { CallError } from "./call-error.js";
import type { Call } from "./call.js";
import type { Quote } from "./quote.js";

export function unpricedMessage(model: Model): string {
  return `No price for model "${model.id}". Give it price: { inputPerMillion, outputPerMillion }, or remove maxCostUsd.`;
}

/** The usual case, with none of the promises of `admit`: a call that has nothing to wait for and nobody to overtake. */
export function admitAtOnce({ account, stop, run }: Scope, quote: Quote): Reservation | undefined {
  const plain = !stop.error && !quote.mayBeCounted && (quote.model.price ?? !isCapped(account, ["maxCostUsd"]));
  return plain && run.opening.isOver && run.admitting === 0 ? reserveAtOnce(account, quote.demand) : undefined;
}

/** Reserves a call, after any token count and in its turn if it is a strategy's first. Otherwise rejects. */
export async function admit(scope: Scope, call: Call, quote: Quote): Promise<Reservation> {
  const { account, stop, run, frame } = scope;
  if (!quote.model.price && isCapped(account, ["maxCostUsd"])) {
    throw new CallError("budget", unpricedMessage(quote.model));
  }
  const answers = Object.values(call.shape.fields).some((field) => field.kind === "answer" && !field.optional);
  run.admitting += 1;
  try {
    if (quote.mayBeCounted) await run.opening.allowFor(quote.countShared());
    return await run.opening.reserve(frame.topName, answers, account, quote.demand, stop);
  } catch (error) {
    if (!(await quote.countWhole())) throw error;
    return await reserve(account, quote.demand, stop);
  } finally {
    run.admitting -= 1;
  }
}
