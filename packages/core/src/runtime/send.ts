import { z } from "zod";
import type { Admission } from "../budget/admission.js";
import type { Reservation } from "../budget/reservation.js";
import type { CallUsage } from "../budget/usage.js";
import { ModelError } from "../model/model-error.js";
import type { Model, ModelReply } from "../model/model.js";
import { costOf } from "../model/price.js";
import type { CallEventBody } from "../trace/events.js";
import { describeIssues, messageOf } from "../usage-error.js";
import { errorOf, failureOf, LIMITS, type Failure } from "../model/failure.js";
import type { Call, Completion } from "./call.js";
import { RenderedCall, type SharedCounts } from "./rendered-call.js";
import type { Scope } from "./scope.js";

export interface RetryOptions {
  /** Tries per model, the first included. Default 3. */
  attempts?: number;
  /** The first back-off, doubled each time up to 16 times this. Default 500. */
  baseDelayMs?: number;
  /** The longest `retry-after` that is waited out. Default 120,000. */
  maxWaitMs?: number;
}

/** What all the calls of one solve are sent with. */
interface Sender {
  admission: Admission;
  counts: SharedCounts;
  retry: RetryOptions;
}

/** How long an aborted model has to report what it used. */
export const ABORT_GRACE_MS = 15;
/** With another model to turn to, a longer wait is not worth it. */
const FAILOVER_WAIT_MS = 5000;

const amount = z.number().nonnegative();
const usageSchema = z.looseObject({ inputTokens: amount, outputTokens: amount, costUsd: amount.optional() });
const replySchema = z.object({
  text: z.string(),
  reasoning: z.string().optional(),
  stopReason: z.enum(["done", "length", "refusal"]),
  usage: usageSchema.optional(),
});

function failed(error: unknown): ModelError {
  return ModelError.is(error) ? error : new ModelError(messageOf(error), { code: "model-error" });
}

function generate(rendered: RenderedCall, { outputTokens, onQueue }: Reservation): Promise<ModelReply> {
  const { stop } = rendered;
  if (stop.error) return Promise.reject(new ModelError("Not sent.", { code: "aborted", billed: false }));
  return stop.guard((signal) => {
    const request = rendered.request(outputTokens, signal);
    return rendered.model.generate(onQueue ? { ...request, onQueue } : request);
  }, ABORT_GRACE_MS);
}

function checkedReply(given: unknown, model: string): ModelReply {
  const reply = replySchema.safeParse(given);
  if (reply.success) return reply.data;
  throw new Error(`Model "${model}" returned a malformed reply: ${describeIssues(reply.error)}.`);
}

function charged(outcome: ModelReply | ModelError, reservation: Reservation, model: Model): CallUsage {
  const usage = ModelError.is(outcome) ? usageSchema.safeParse(outcome.usage).data : outcome.usage;
  if (usage) return Object.assign({}, usage, { costUsd: costOf(usage, model.price) });
  if (ModelError.is(outcome) && !outcome.billed) {
    const nothing = { inputTokens: 0, outputTokens: 0 };
    const unsent = outcome.code === "aborted" || LIMITS.includes(outcome.code);
    return { ...nothing, costUsd: costOf(nothing, model.price), ...(unsent && { unsent }) };
  }
  const { inputTokens, outputTokens, costUsd } = reservation;
  return { inputTokens, outputTokens, costUsd, estimated: true };
}

/** When a retry does not fit the budget, the failure before it is reported, as that is the real cause. */
export function isUnaffordableRetry({ code }: Failure, attempt: number): boolean {
  return code === "budget" && attempt > 0;
}

/** One attempt: reserve, send, settle. Returns the model's error if it failed, and nothing if a retry did not fit. */
async function sendOnce(
  admission: Admission,
  { span }: Scope,
  call: Call,
  rendered: RenderedCall,
  attempt: number,
): Promise<Completion | ModelError | undefined> {
  const { id, role, temperature, topP, stop } = call;
  const parent = span.id;
  const model = rendered.model.id;
  let reservation: Reservation;
  try {
    const admitted = admission.admit(rendered);
    reservation = "settle" in admitted ? admitted : await admitted;
  } catch (error) {
    const failure = failureOf(error);
    span.record({ type: "call.refused", id, parent, attempt, model, role, error: failure });
    if (isUnaffordableRetry(failure, attempt)) return undefined;
    throw error;
  }
  const { inputTokens, outputTokens, costUsd } = reservation;
  const { messages } = rendered;
  const reserved = { inputTokens, outputTokens, costUsd };
  span.record({
    type: "call.start",
    id,
    parent,
    attempt,
    model,
    role,
    messages,
    temperature,
    topP,
    stop,
    reserved,
  });

  let outcome: ModelReply | ModelError;
  try {
    outcome = checkedReply(await generate(rendered, reservation), model);
  } catch (error) {
    outcome = failed(error);
  }
  const usage = charged(outcome, reservation, rendered.model);
  if (!ModelError.is(outcome) && !usage.estimated) rendered.learn(usage.inputTokens);
  const end: Extract<CallEventBody, { type: "call.end" }> = { type: "call.end", id, parent, attempt, model, usage };
  if (reservation.settle(usage)) end.overrun = true;
  if (!ModelError.is(outcome)) {
    end.reply = { text: outcome.text, reasoning: outcome.reasoning, stopReason: outcome.stopReason };
    span.record(end);
    return { reply: outcome, outputTokens: usage.outputTokens };
  }
  const stopped = rendered.stop.error;
  end.error = failureOf(stopped ?? errorOf(outcome));
  span.record(end);
  if (stopped) throw stopped;
  return outcome;
}

/** Sends a call until a model replies: retries with back-off, then each further model of the list. */
export async function send({ admission, counts, retry }: Sender, scope: Scope, call: Call): Promise<Completion> {
  const { attempts = 3, baseDelayMs = 500, maxWaitMs = 120_000 } = retry;
  let failure: Failure | undefined;
  let attempt = 0;
  for (const model of call.models) {
    const rendered = new RenderedCall(scope, call, counts, model);
    const patienceMs = model === call.models.at(-1) ? maxWaitMs : Math.min(maxWaitMs, FAILOVER_WAIT_MS);
    for (let tries = 1; ; tries++) {
      const outcome = await sendOnce(admission, scope, call, rendered, attempt++);
      if (!outcome) break;
      if (!ModelError.is(outcome)) return outcome;
      if (outcome.code === "refusal") throw errorOf(outcome);
      failure = outcome;
      if (!outcome.retryable || tries >= attempts) break;
      const backOffMs = baseDelayMs * Math.min(16, 2 ** (tries - 1)) * (0.75 + Math.random() / 4);
      const waitMs = outcome.retryAfterMs ?? backOffMs;
      const outlastsDeadline = performance.now() + waitMs >= scope.stop.deadline;
      if (outlastsDeadline || (outcome.retryAfterMs ?? 0) > patienceMs) break;
      await scope.stop.sleep(waitMs);
    }
  }
  throw errorOf(failure ?? { code: "model-error", message: "No model was given." });
}
