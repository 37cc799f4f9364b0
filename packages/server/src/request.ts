import type { AnswerKind, Caps, Message } from "@tl/core";
import { z } from "zod";
import { ApiError } from "./api-error.js";
import { messagesSchema, NO_TOOLS, toMessages } from "./messages.js";
import { answerFormat, responseFormatSchema, type AnswerFormat } from "./response-format.js";

export interface ChatRequest {
  model: string;
  messages: Message[];
  stream: boolean;
  includeUsage: boolean;
  format?: AnswerFormat;
  answerKind?: AnswerKind;
  seed?: number;
  stop: string[];
  /**
   * `max_tokens` or `max_completion_tokens`. Apps size these for one reply, and clients rename one to the other, so
   * both cap the answer alone: as a budget for the whole loop, a usual value would leave room for no call at all.
   */
  maxAnswerTokens: number;
  budget: Caps;
  /** Fields that could have changed the answer, but are not applied. */
  ignored: string[];
}

/** Each role of each strategy has its own sampling. Most clients send some of these, so they are reported, not refused. */
const SET_BY_THE_LOOP = [
  "temperature",
  "top_p",
  "top_k",
  "min_p",
  "frequency_penalty",
  "presence_penalty",
  "repetition_penalty",
  "reasoning_effort",
  "verbosity",
];

/** These would not change the answer at OpenAI either. */
const INERT = [
  "user",
  "safety_identifier",
  "metadata",
  "store",
  "service_tier",
  "prediction",
  "parallel_tool_calls",
  "prompt_cache_key",
  "prompt_cache_retention",
  "prompt_cache_options",
];

const count = z.int().nonnegative().optional();
const amount = z.number().nonnegative().optional();
const noTools = z.array(z.unknown()).max(0, NO_TOOLS).optional();
const noToolChoice = z.enum(["none", "auto"], NO_TOOLS).optional();
const NO_LOGPROBS = "a loop has no token probabilities. Read tl.confidence in the response instead";

const requestSchema = z.strictObject({
  model: z.string("name a loop from GET /v1/models").max(256),
  messages: messagesSchema,
  stream: z.boolean().default(false),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).optional(),
  response_format: responseFormatSchema.optional(),
  seed: z.int().optional(),
  stop: z.union([z.string(), z.array(z.string()).max(16)], "expected text, or a list of at most 16").default([]),
  max_tokens: z.int().positive().optional(),
  max_completion_tokens: z.int().positive().optional(),
  n: z.literal(1, "a loop gives one answer. Send one request for each, with different seeds").optional(),
  tools: noTools,
  functions: noTools,
  tool_choice: noToolChoice,
  function_call: noToolChoice,
  web_search_options: z.never(NO_TOOLS).optional(),
  logprobs: z.literal(false, NO_LOGPROBS).optional(),
  top_logprobs: z.literal(0, NO_LOGPROBS).optional(),
  logit_bias: z.strictObject({}, "a loop cannot bias tokens. Remove this field").optional(),
  modalities: z.array(z.literal("text", "a loop writes text only")).optional(),
  audio: z.never("a loop writes text only").optional(),
  tl: z
    .strictObject({
      budget: z
        .strictObject({
          maxTokens: count,
          maxOutputTokens: count,
          maxCalls: count,
          maxCostUsd: amount,
          maxSeconds: amount,
        })
        .optional(),
      answerKind: z.enum(["short", "long", "auto"]).optional(),
    })
    .optional(),
});

function parse(fields: [string, unknown][]): z.output<typeof requestSchema> {
  const parsed = requestSchema.safeParse(Object.fromEntries(fields));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues as [z.core.$ZodIssue];
  const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const param = z.core.toDotPath(path).slice(0, 200);
  const unknown = issue.code === "unrecognized_keys" && path[0] !== "logit_bias";
  const message = unknown ? "this server does not know that field. Remove it" : issue.message;
  throw new ApiError(400, unknown ? "unknown_parameter" : "invalid_value", `${param}: ${message}.`, { param });
}

/** Reads the body of a chat completion request. Every field is applied, reported as ignored, inert, or refused. */
export function readRequest(text: string): ChatRequest {
  let json: Record<string, unknown>;
  try {
    json = z.looseObject({}).parse(JSON.parse(text));
  } catch {
    throw new ApiError(400, "invalid_json", "The body must be one JSON object.");
  }
  // Clients write null for a field that they leave unset.
  const given = Object.entries(json).filter(([key, value]) => value !== null && !INERT.includes(key));
  const body = parse(given.filter(([key]) => !SET_BY_THE_LOOP.includes(key)));
  const ignored = given.map(([key]) => key).filter((key) => SET_BY_THE_LOOP.includes(key));
  if (body.messages.some(({ name }) => name)) ignored.push("messages[].name");
  return {
    model: body.model,
    messages: toMessages(body.messages),
    stream: body.stream,
    includeUsage: body.stream_options?.include_usage ?? false,
    format: answerFormat(body.response_format),
    answerKind: body.tl?.answerKind,
    seed: body.seed,
    stop: [body.stop].flat().filter(Boolean),
    maxAnswerTokens: Math.min(body.max_tokens ?? Infinity, body.max_completion_tokens ?? Infinity),
    budget: body.tl?.budget ?? {},
    ignored,
  };
}
