import type { Model, ModelRequest } from "@tl/core";
import {
  checkProviderOptions,
  type ProviderOptions,
  resolveEndpoint,
  type Vendor,
  withCacheWrites,
} from "@tl/core/provider";
import { z } from "zod";
import { readChat } from "./chat-reply.js";
import { type Body, markedMessages, responseFormat, sampling, STREAMING } from "./chat-request.js";
import { chatServer } from "./compatible.js";
import { connection, STREAM_ABOVE_TOKENS } from "./connection.js";
import { type Effort, EFFORTS, gptVersion, isOpenAIReasoner, openAISchema, thinkingTokensFor } from "./models.js";
import { openAIPrice } from "./openai-price.js";
import { readResponse } from "./responses.js";
import { tolerant } from "./tolerant.js";

export interface OpenAIOptions extends ProviderOptions {
  /** How hard a reasoning model thinks. The levels vary by model. Default: the model's own. */
  effort?: Effort;
  /**
   * Only `responses` returns thinking summaries and counts tokens, but many gateways serve only `chat`.
   * Default: `responses` at OpenAI's own address, and `chat` at any other.
   */
  api?: "responses" | "chat";
}

const OPENAI: Vendor = {
  keyVariable: "OPENAI_API_KEY",
  keyRequired: true,
  baseUrlVariable: "OPENAI_BASE_URL",
  baseUrl: "https://api.openai.com/v1",
  privateVariables: ["OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_CUSTOM_HEADERS"],
};

const OPENAI_NAME = /^(?:ft:)?(?:gpt-\d|gpt-chat|chatgpt|o\d)/;
// Summaries can be withheld from an organization, and a gateway may not know the cache options.
const DISPENSABLE = { summary: /reasoning[. ]summar/, cache: /prompt_cache/ };
type Without = ReadonlySet<keyof typeof DISPENSABLE>;
const BREAKPOINT = { prompt_cache_breakpoint: { mode: "explicit" } };
// The Responses API rejects a smaller cap, and sending a larger one would break the budget.
const MIN_RESPONSES_TOKENS = 16;
const counted = z.object({ input_tokens: z.int().positive() });

/**
 * An OpenAI model. The key defaults to `OPENAI_API_KEY`, and is not needed until the first call.
 *
 * @example openai("gpt-6-luna", { effort: "low" })
 */
export function openai(modelId: string, options: OpenAIOptions = {}): Model {
  checkProviderOptions("openai", modelId, options, { effort: z.enum(EFFORTS), api: z.enum(["responses", "chat"]) });
  const endpoint = resolveEndpoint(`openai:${modelId}`, OPENAI, options);
  const price = withCacheWrites(modelId, options.price ?? openAIPrice(modelId));
  const elsewhere = endpoint.baseUrl !== OPENAI.baseUrl;
  // People point OPENAI_BASE_URL at local servers, and Ollama ignores the cap under OpenAI's name for it.
  if (elsewhere && !options.api && !OPENAI_NAME.test(modelId))
    return chatServer(modelId, endpoint, { ...options, price });

  const over = connection(endpoint, options.headers);
  const learning = tolerant(endpoint.id, DISPENSABLE);
  const { effort, api = elsewhere ? "chat" : "responses" } = options;
  const reasoner = isOpenAIReasoner(modelId);
  const thinks = effort === undefined ? reasoner : effort !== "none";
  // From GPT-5.6 a cache write costs extra, so only the prefix that other calls will read is written.
  const marksCache = (without: Without): boolean => gptVersion(modelId) >= 5.6 && !without.has("cache");

  const shared = (request: ModelRequest, without: Without): Body => ({
    model: modelId,
    ...(!thinks && { temperature: request.temperature, top_p: request.topP }),
    ...(marksCache(without) && { prompt_cache_options: { mode: "explicit" } }),
  });

  const chatBody = (request: ModelRequest, without: Without): Body => ({
    ...shared(request, without),
    messages: marksCache(without) ? markedMessages(request, BREAKPOINT) : request.messages,
    max_completion_tokens: request.maxOutputTokens,
    stop: reasoner ? undefined : sampling(request).stop,
    reasoning_effort: effort,
    response_format: responseFormat(openAISchema(request)),
    ...(request.maxOutputTokens > STREAM_ABOVE_TOKENS && STREAMING),
  });

  const responsesInput = (request: ModelRequest, without: Without): Body => {
    const schema = openAISchema(request);
    return {
      model: modelId,
      input: marksCache(without) ? markedMessages(request, BREAKPOINT, "input_text") : request.messages,
      reasoning: thinks && !without.has("summary") ? { effort, summary: "auto" } : effort && { effort },
      text: schema && { format: { type: "json_schema", name: "reply", strict: true, schema } },
    };
  };

  const responsesBody = (request: ModelRequest, without: Without): Body => ({
    ...shared(request, without),
    ...responsesInput(request, without),
    max_output_tokens: request.maxOutputTokens,
    store: false,
    stream: request.maxOutputTokens > STREAM_ABOVE_TOKENS || undefined,
  });

  return {
    id: endpoint.id,
    price,
    thinkingTokens: thinkingTokensFor(modelId, options),
    generate: (request) =>
      learning((without) =>
        over(request.signal, async (client, call) =>
          api === "chat" || request.maxOutputTokens < MIN_RESPONSES_TOKENS
            ? readChat(await client.send("/chat/completions", chatBody(request, without), call), call)
            : readResponse(
                await client.send("/responses", responsesBody(request, without), call),
                call,
                request.maxOutputTokens,
              ),
        ),
      ),
    ...(api === "responses" && {
      countTokens: (request) =>
        over(request.signal, async (client, call) => {
          const body = responsesInput(request, new Set(["summary", "cache"]));
          const answer = await client.send("/responses/input_tokens", body, call);
          return counted.parse("body" in answer && answer.body).input_tokens;
        }),
    }),
  };
}
