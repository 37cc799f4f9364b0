import type { Result, Usage } from "@tl/core";
import { stringifyJson, withWrittenDigits } from "@tl/core/decision";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { ApiError } from "./api-error.js";
import type { ChatRequest } from "./request.js";

interface Said {
  content: string | null;
  refusal: string | null;
  finishReason: "stop" | "length";
}

/** What a whole completion and a streamed one have in common. */
export interface Reply extends Said {
  usage: object;
  tl: object;
}

/** A loop can mix models, so no one tokenizer is right. */
const CHARS_PER_TOKEN = 4;
const LONGEST_WORD = 16;

const FAILURES = new Map<string, [ContentfulStatusCode, string]>([
  ["shared-budget", [429, "insufficient_quota"]],
  ["budget", [422, "budget_exceeded"]],
  ["cut-off", [422, "answer_too_long"]],
  ["context-length", [400, "context_length_exceeded"]],
  ["deadline", [504, "deadline_exceeded"]],
  ["rate-limit", [429, "upstream_rate_limit"]],
]);

function openAiUsage({ inputTokens, outputTokens }: Usage): object {
  return { prompt_tokens: inputTokens, completion_tokens: outputTokens, total_tokens: inputTokens + outputTokens };
}

/** A common word is one token whatever its length, so a cut spares the rest of a word: `positive` fits in one. */
function charsWithin(answer: string, tokens: number): number {
  const chars = tokens * CHARS_PER_TOKEN;
  const [word = " "] = /^[a-z]+/i.exec(answer.slice(chars - 1, chars + LONGEST_WORD)) ?? [];
  return chars + word.length - 1;
}

function limited(answer: string, { stop, maxAnswerTokens }: ChatRequest): Said {
  const stoppedAt = Math.min(answer.length, ...stop.map((text) => answer.indexOf(text)).filter((at) => at >= 0));
  const room = charsWithin(answer, maxAnswerTokens);
  // A cut can fall inside a surrogate pair.
  const content = answer.slice(0, Math.min(stoppedAt, room)).replace(/\p{Surrogate}$/u, "");
  return { content, refusal: null, finishReason: room < stoppedAt ? "length" : "stop" };
}

/** Chat apps show only `content`, while code that expects JSON must not find prose there. */
function declined(refusal: string, request: ChatRequest): Said {
  return { content: request.format ? null : refusal, refusal, finishReason: "stop" };
}

function said({ status, answer, value, error }: Result, request: ChatRequest): Said | undefined {
  if (status === "abstained") return declined("I am not confident enough in any answer to give one.", request);
  // The value has its keys in the schema's order, as OpenAI writes them.
  if (answer !== null)
    return limited(
      value === undefined || !request.format ? answer : stringifyJson(withWrittenDigits(value, answer)),
      request,
    );
  return error?.code === "refusal" ? declined(error.message, request) : undefined;
}

/** Throws an `ApiError`, which still says what was spent, when the loop has nothing to say. */
export function replyOf(result: Result, request: ChatRequest, warnings: readonly string[]): Reply {
  const { status, confidence, calibrated, winner, stopReason, reasoning, simulated, error } = result;
  const { costUsd, calls, seconds, estimated = false } = result.usage;
  const totals = {
    usage: openAiUsage(result.usage),
    tl: {
      status,
      confidence,
      calibrated,
      winner,
      stopReason,
      reasoning,
      error,
      costUsd,
      calls,
      seconds,
      estimated,
      simulated,
      ...(status === "abstained" && { bestGuess: result.answer }),
      ignored: request.ignored,
      warnings: [...warnings, ...result.warnings],
    },
  };
  const message = said(result, request);
  if (message) return { ...message, ...totals };
  request.format?.assertAffordable();
  const [httpStatus, code] = FAILURES.get(error?.code ?? "") ?? [502, "upstream_error"];
  const details = { totals, retry: error?.code === "rate-limit" };
  throw new ApiError(httpStatus, code, `The loop found no answer. ${error?.message ?? ""}`.trim(), details);
}
