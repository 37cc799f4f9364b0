import { calcPrice } from "@pydantic/genai-prices";
import type { Model, ModelRequest, Price, Rates } from "@tl/core";
import {
  checkProviderOptions,
  listedPrice,
  type ProviderOptions,
  resolveEndpoint,
  type Vendor,
} from "@tl/core/provider";
import { z } from "zod";
import { readChat } from "./chat-reply.js";
import { type Body, markedMessages, responseFormat, sampling, STREAMING } from "./chat-request.js";
import { connection, STREAM_ABOVE_TOKENS } from "./connection.js";
import { type Effort, EFFORTS, gptVersion, isOpenAIReasoner, openAISchema, thinkingTokensFor } from "./models.js";
import { readResponse } from "./responses.js";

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

function gpt6Price(input: number, output: number): Price {
  const rates = (inputPerMillion: number, outputPerMillion: number): Rates => ({
    inputPerMillion,
    outputPerMillion,
    cacheReadPerMillion: inputPerMillion / 10,
    cacheWritePerMillion: inputPerMillion * 1.25,
  });
  return { ...rates(input, output), tiers: [{ ...rates(2 * input, 1.5 * output), aboveInputTokens: 272_000 }] };
}

// Models newer than the price list, which wins once it knows them. Sources are in docs/providers.md.
const UNLISTED = new Map([
  ["gpt-6.3-astra", gpt6Price(8, 40)],
  ["gpt-6.2-sol", gpt6Price(2, 10)],
  ["gpt-6.1-terra", gpt6Price(1, 5)],
]);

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
  const over = connection(endpoint, options.headers);
  const { effort, api = endpoint.baseUrl === OPENAI.baseUrl ? "responses" : "chat" } = options;
  const reasoner = isOpenAIReasoner(modelId);
  const thinks = effort === undefined ? reasoner : effort !== "none";
  // From GPT-5.6 a cache write costs extra, so only the prefix that other calls will read is written.
  const paysForWrites = gptVersion(modelId) >= 5.6;

  const shared = (request: ModelRequest): Body => ({
    model: modelId,
    ...(!thinks && { temperature: request.temperature, top_p: request.topP }),
    ...(paysForWrites && { prompt_cache_options: { mode: "explicit" } }),
  });

  const chatBody = (request: ModelRequest): Body => ({
    ...shared(request),
    messages: paysForWrites ? markedMessages(request, BREAKPOINT) : request.messages,
    max_completion_tokens: request.maxOutputTokens,
    stop: reasoner ? undefined : sampling(request).stop,
    reasoning_effort: effort,
    response_format: responseFormat(openAISchema(request)),
    ...(request.maxOutputTokens > STREAM_ABOVE_TOKENS && STREAMING),
  });

  const responsesInput = (request: ModelRequest): Body => {
    const schema = openAISchema(request);
    return {
      model: modelId,
      input: paysForWrites ? markedMessages(request, BREAKPOINT, "input_text") : request.messages,
      reasoning: thinks ? { effort, summary: "auto" } : effort && { effort },
      text: schema && { format: { type: "json_schema", name: "reply", strict: true, schema } },
    };
  };

  const responsesBody = (request: ModelRequest): Body => ({
    ...shared(request),
    ...responsesInput(request),
    max_output_tokens: request.maxOutputTokens,
    store: false,
    stream: request.maxOutputTokens > STREAM_ABOVE_TOKENS || undefined,
  });

  return {
    id: endpoint.id,
    price: options.price ?? listedPrice(calcPrice, "openai", modelId) ?? UNLISTED.get(modelId),
    thinkingTokens: thinkingTokensFor(modelId, options),
    generate: (request) =>
      over(request.signal, async (client, call) =>
        api === "chat" || request.maxOutputTokens < MIN_RESPONSES_TOKENS
          ? readChat(await client.send("/chat/completions", chatBody(request), call), call)
          : readResponse(await client.send("/responses", responsesBody(request), call), call, request.maxOutputTokens),
      ),
    ...(api === "responses" && {
      countTokens: (request) =>
        over(request.signal, async (client, call) => {
          const answer = await client.send("/responses/input_tokens", responsesInput(request), call);
          return counted.parse("body" in answer && answer.body).input_tokens;
        }),
    }),
  };
}
