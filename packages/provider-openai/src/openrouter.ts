import { calcPrice } from "@pydantic/genai-prices";
import type { Model, ModelRequest, Price } from "@tl/core";
import {
  checkProviderOptions,
  listedPrice,
  type ProviderOptions,
  resolveEndpoint,
  strictSchema,
  type Vendor,
  withCacheWrites,
} from "@tl/core/provider";
import { z } from "zod";
import { readChat } from "./chat-reply.js";
import { type Body, markedMessages, responseFormat, sampling, STREAMING } from "./chat-request.js";
import { connection } from "./connection.js";
import { type Effort, EFFORTS, FREE, isClaudeThinker, isOpenAIReasoner, thinkingTokensFor } from "./models.js";

export interface OpenRouterOptions extends ProviderOptions {
  /** How hard a reasoning model thinks. Default: the model's own. */
  effort?: Effort;
}

const OPENROUTER: Vendor = {
  keyVariable: "OPENROUTER_API_KEY",
  keyRequired: true,
  baseUrlVariable: "OPENROUTER_BASE_URL",
  baseUrl: "https://openrouter.ai/api/v1",
};

// Claude's thinking budget is at least this, and must be below the cap.
const MIN_CLAUDE_THINKING_TOKENS = 1024;

function ceiling(price: Price): object {
  const rates = [price, ...(price.tiers ?? [])];
  return {
    prompt: Math.max(...rates.map((rate) => rate.inputPerMillion)),
    completion: Math.max(...rates.map((rate) => rate.outputPerMillion)),
  };
}

/**
 * A model on OpenRouter, with the cost that OpenRouter reports. The key defaults to `OPENROUTER_API_KEY`. A `price`
 * also keeps requests from being routed to a dearer upstream.
 *
 * @example openrouter("anthropic/claude-sonnet-4.6")
 */
export function openrouter(modelId: string, options: OpenRouterOptions = {}): Model {
  checkProviderOptions("openrouter", modelId, options, { effort: z.enum(EFFORTS) });
  const endpoint = resolveEndpoint(`openrouter:${modelId}`, OPENROUTER, options);
  const over = connection(endpoint, options.headers);
  const { effort, price } = options;
  const claude = modelId.startsWith("anthropic/");
  const fixedSampling = isOpenAIReasoner(modelId) || isClaudeThinker(modelId) || (claude && effort !== undefined);

  const body = (request: ModelRequest): Body => {
    const roomToThink = !claude || effort === "none" || request.maxOutputTokens > MIN_CLAUDE_THINKING_TOKENS;
    return {
      model: modelId,
      // Other upstreams cache without being asked.
      messages: claude ? markedMessages(request, { cache_control: { type: "ephemeral" } }) : request.messages,
      max_tokens: request.maxOutputTokens,
      ...(!fixedSampling && sampling(request)),
      reasoning: effort && roomToThink ? { effort } : undefined,
      response_format: responseFormat(strictSchema(request.jsonSchema)),
      provider: price && { max_price: ceiling(price) },
      // Aborting stops the bill only for a stream.
      ...STREAMING,
    };
  };

  return {
    id: endpoint.id,
    price: withCacheWrites(
      modelId,
      price ?? (modelId.endsWith(":free") ? FREE : listedPrice(calcPrice, "openrouter", modelId)),
    ),
    thinkingTokens: thinkingTokensFor(modelId, options),
    generate: (request) =>
      over(request.signal, async (client, call) =>
        readChat(await client.send("/chat/completions", body(request), call), call, { reportsCost: true }),
      ),
  };
}
