import { decodeBody } from "@tl/wire";
import { z } from "zod";
import { isRecord } from "../dataset/row.js";
import { withoutUndefined, type LoggedReply, type LoggedRequest } from "./logged-request.js";

type Fields = Record<string, unknown>;

/** Where a line keeps its body: in OpenAI's batches, in Anthropic's, and in most proxies' logs. */
const WRAPPERS = ["body", "params", "request"];
const API_FIELDS = [
  "model",
  "system",
  "instructions",
  "temperature",
  "max_tokens",
  "max_completion_tokens",
  "max_output_tokens",
  "response_format",
  "stream",
];
const QUESTION_FIELDS = ["answer", "gold", "target", "expected", "samples", "candidates", "context"];
const CONVERSATION_FIELDS = ["conversation", "conversation_id", "conversationId", "session_id", "thread_id"];
/** What a logger adds beside a body's own fields. */
const LOG_FIELDS = ["id", "custom_id", "url", "timestamp", "response", ...CONVERSATION_FIELDS];

const holdsTurn = (value: unknown): value is Fields => isRecord(value) && ("messages" in value || "input" in value);

/** The request body in a row, unless the row is a question. */
export function bodyIn(row: Fields): Fields | undefined {
  const wrapped = WRAPPERS.map((name) => row[name]).find(holdsTurn);
  if (wrapped) return wrapped;
  const has = (name: string): boolean => name in row;
  if (!holdsTurn(row) || !API_FIELDS.some(has) || QUESTION_FIELDS.some(has)) return undefined;
  return Object.fromEntries(Object.entries(row).filter(([name]) => !LOG_FIELDS.includes(name)));
}

const label = z.union([z.string().min(1), z.number().transform(String)]);

export function conversationIn(...places: unknown[]): string | undefined {
  const values = places.filter(isRecord).flatMap((place) => CONVERSATION_FIELDS.map((name) => place[name]));
  return values.map((value) => label.safeParse(value).data).find(Boolean);
}

const STOP_REASONS = {
  stop: "done",
  tool_calls: "done",
  end_turn: "done",
  tool_use: "done",
  stop_sequence: "done",
  length: "length",
  max_tokens: "length",
} as const;
const stopReason = z.enum(Object.keys(STOP_REASONS) as (keyof typeof STOP_REASONS)[]);
const cached = z.int().nullish();

/** A reply has the form of an assistant's turn, so the decoder of requests can read it after this one. */
const ASKED = { role: "user", content: "?" };

const chatResponse = z
  .object({
    model: z.string().optional(),
    choices: z.tuple([
      z.object({ message: z.looseObject({ refusal: z.null().optional() }), finish_reason: stopReason }),
    ]),
    usage: z.object({
      prompt_tokens: z.int(),
      completion_tokens: z.int(),
      prompt_tokens_details: z.object({ cached_tokens: cached }).nullish(),
    }),
  })
  .transform(({ model, choices: [{ message, finish_reason }], usage }) => ({
    model,
    url: "/v1/chat/completions",
    body: {
      messages: [ASKED, { role: "assistant", content: message.content, tool_calls: message.tool_calls ?? undefined }],
    },
    stop: finish_reason,
    usage: {
      inputTokens: usage.prompt_tokens,
      outputTokens: usage.completion_tokens,
      cacheReadTokens: usage.prompt_tokens_details?.cached_tokens ?? undefined,
    },
  }));

const messagesResponse = z
  .object({
    model: z.string().optional(),
    content: z.array(z.unknown()),
    stop_reason: stopReason,
    usage: z.object({
      input_tokens: z.int(),
      output_tokens: z.int(),
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: cached,
    }),
  })
  .transform(({ model, content, stop_reason, usage }) => {
    const [read, written] = [usage.cache_read_input_tokens ?? 0, usage.cache_creation_input_tokens ?? 0];
    return {
      model,
      url: "/v1/messages",
      body: { max_tokens: 1, messages: [ASKED, { role: "assistant", content }] },
      stop: stop_reason,
      usage: {
        inputTokens: usage.input_tokens + read + written,
        outputTokens: usage.output_tokens,
        cacheReadTokens: read,
        cacheWriteTokens: written,
      },
    };
  });

const outputItem = z.discriminatedUnion("type", [
  z.looseObject({
    type: z.literal("message"),
    phase: z.string().nullish(),
    content: z.array(z.looseObject({ type: z.literal("output_text") })),
  }),
  z.looseObject({ type: z.enum(["function_call", "reasoning"]) }),
]);

/** Commentary is the reply only when no other message is. */
function spokenIn(output: readonly z.infer<typeof outputItem>[]): object[] {
  const isAnswered = output.some((item) => item.type === "message" && item.phase !== "commentary");
  return output.filter(({ type, phase }) => type !== "reasoning" && !(isAnswered && phase === "commentary"));
}

const responsesResponse = z
  .object({
    model: z.string().optional(),
    status: z.enum(["completed", "incomplete"]),
    incomplete_details: z.object({ reason: z.literal("max_output_tokens") }).nullish(),
    output: z.array(outputItem),
    usage: z.object({
      input_tokens: z.int(),
      output_tokens: z.int(),
      input_tokens_details: z.object({ cached_tokens: cached }).nullish(),
    }),
  })
  .transform(({ model, status, output, usage }) => ({
    model,
    url: "/v1/responses",
    body: { input: [ASKED, ...spokenIn(output)] },
    stop: status === "completed" ? ("stop" as const) : ("length" as const),
    usage: {
      inputTokens: usage.input_tokens,
      outputTokens: usage.output_tokens,
      cacheReadTokens: usage.input_tokens_details?.cached_tokens ?? undefined,
    },
  }));

const responseSchema = z.union([chatResponse, messagesResponse, responsesResponse]);

/** A response that is not whole, or does not say what it used, is left for the model to give again. */
function repliesIn(response: unknown, askedModel: string): LoggedReply[] {
  const { data } = responseSchema.safeParse(isRecord(response) && "body" in response ? response.body : response);
  if (!data) return [];
  try {
    const said = decodeBody(JSON.parse(JSON.stringify(data.body)), data.url).messages[1];
    if (!said) return [];
    const models = [askedModel, data.model ?? ""].filter(Boolean);
    const { content: text, toolCalls } = said;
    return [{ models, text, toolCalls, stopReason: STOP_REASONS[data.stop], usage: withoutUndefined(data.usage) }];
  } catch {
    return [];
  }
}

export const idIn = (row: Fields): string | undefined => label.safeParse(row.custom_id ?? row.id).data;

/** Throws the server's own error for a body that the server would refuse. */
export function readBody(row: Fields, body: Fields): Omit<LoggedRequest, "id"> {
  const { model, messages, options, ignored } = decodeBody(body, typeof row.url === "string" ? row.url : undefined);
  return {
    input: messages,
    options: withoutUndefined(options),
    ignored,
    replies: repliesIn(row.response, model),
    conversation: conversationIn(row, row.metadata, body.metadata),
  };
}
