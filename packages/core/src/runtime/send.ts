import type { Admission } from "../budget/admission.js";
import type { Reservation } from "../budget/reservation.js";
import type { CallUsage } from "../budget/usage.js";
import { ModelError } from "../model/model-error.js";
import type { Model, ModelReply } from "../model/model.js";
import { costOf } from "../model/price.js";
import { withoutData } from "../question/conversation.js";
import type { CallEventBody } from "../trace/events.js";
import { messageOf } from "../usage-error.js";
import { errorOf, failureOf, LIMITS, type Failure } from "../model/failure.js";
import type { Call, Completion } from "./call.js";
import { usageSchema } from "./checked-reply.js";
import type { Dispatcher } from "./dispatcher.js";
import { shrunkCap } from "./output-cap.js";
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
  dispatcher: Dispatcher;
  counts: SharedCounts;
  retry: RetryOptions;
}

/** How long an aborted model has to report what it used. */
export const ABORT_GRACE_MS = 15;
/** With another model to turn to, a longer wait is not worth it. */
const FAILOVER_WAIT_MS = 5000;

function failed(error: unknown): ModelError {
  return ModelError.is(error) ? error : new ModelError(messageOf(error), { code: "model-error" });
}

function generate(
  { dispatcher }: Sender,
  rendered: RenderedCall,
  maxOutputTokens: number,
  { onQueue }: Reservation,
): Promise<ModelReply> {
  const { stop, call, model, scope } = rendered;
  if (stop.error) return Promise.reject(new ModelError("Not sent.", { code: "aborted", billed: false }));
  const streams = call.streams && model.capabilities?.streaming;
  const stream = streams ? scope.solve.text.open(call.shape.answer.kind === "typed") : undefined;
  const reply = stop.guard((signal) => {
    const request = rendered.request(maxOutputTokens, signal);
    if (onQueue) request.onQueue = onQueue;
    if (stream) request.onText = stream.write;
    return dispatcher.send(rendered, request);
  }, ABORT_GRACE_MS);
  return stream ? reply.finally(stream.close) : reply;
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
  sender: Sender,
  rendered: RenderedCall,
  attempt: number,
): Promise<Completion | ModelError | undefined> {
  const { call, scope } = rendered;
  const { span, solve } = scope;
  const { id, role, temperature, topP, stop } = call;
  const parent = span.id;
  const model = rendered.model.id;
  let reservation: Reservation;
  try {
    const admitted = sender.admission.admit(rendered);
    reservation = "settle" in admitted ? admitted : await admitted;
  } catch (error) {
    const failure = failureOf(error);
    span.record({ type: "call.refused", id, parent, attempt, model, role, error: failure });
    if (isUnaffordableRetry(failure, attempt)) return undefined;
    throw error;
  }
  const { inputTokens, outputTokens, costUsd } = reservation;
  // The trace has messages of its own: a provider that reads a long text makes a copy, which must not be kept.
  const messages =
    solve.question.attachedChars > 0 ? withoutData(rendered.rendering.messages()) : rendered.rendering.messages();
  const cap = Math.floor(outputTokens / rendered.replies);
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
    outcome = await generate(sender, rendered, cap, reservation);
  } catch (error) {
    outcome = failed(error);
  }
  const usage = charged(outcome, reservation, rendered.model);
  if (!ModelError.is(outcome) && !usage.estimated) rendered.learn(usage.inputTokens);
  const end: Extract<CallEventBody, { type: "call.end" }> = { type: "call.end", id, parent, attempt, model, usage };
  if (reservation.settle(usage)) end.overrun = true;
  if (call.streams && solve.text.sent) end.streamed = solve.text.sent;
  if (!ModelError.is(outcome)) {
    const { usage: _, ...reply } = outcome;
    const shrunk = shrunkCap(call, rendered.model, cap, reply.stopReason === "length");
    if (shrunk) rendered.warnings.push(shrunk);
    if (rendered.warnings.length > 0) reply.warnings = [...new Set([...rendered.warnings, ...(reply.warnings ?? [])])];
    end.reply = reply;
    span.record(end);
    return { model, reply, outputTokens: usage.outputTokens };
  }
  const stopped = rendered.stop.error;
  end.error = failureOf(stopped ?? errorOf(outcome));
  span.record(end);
  // Text that the caller has seen cannot be taken back, so nothing is tried in its place.
  if (stopped ?? end.streamed) throw errorOf(end.error);
  return outcome;
}

/** Sends a call until a model replies: retries with back-off, then each further model of the list. */
export async function send(sender: Sender, scope: Scope, call: Call): Promise<Completion> {
  const { counts, retry } = sender;
  const { attempts = 3, baseDelayMs = 500, maxWaitMs = 120_000 } = retry;
  let failure: Failure | undefined;
  let attempt = 0;
  for (const model of call.models) {
    const rendered = new RenderedCall(scope, call, counts, model);
    const patienceMs = model === call.models.at(-1) ? maxWaitMs : Math.min(maxWaitMs, FAILOVER_WAIT_MS);
    for (let tries = 1; ; tries++) {
      const outcome = await sendOnce(sender, rendered, attempt++);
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
