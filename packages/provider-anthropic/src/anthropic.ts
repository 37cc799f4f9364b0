import { calcPrice } from "@pydantic/genai-prices";
import type { Model, Price } from "@tl/core";
import {
  checkProviderOptions,
  exchange,
  listedPrice,
  type ProviderOptions,
  resolveEndpoint,
  type Vendor,
  withCacheWrites,
} from "@tl/core/provider";
import { z } from "zod";
import type { Client } from "./client.js";
import { toParams } from "./request.js";
import { type Effort, EFFORTS, planThinking } from "./thinking.js";

export interface AnthropicOptions extends ProviderOptions {
  /** How hard the model works. Default: the model's own. */
  effort?: Effort;
}

const ANTHROPIC: Vendor = {
  keyVariable: "ANTHROPIC_API_KEY",
  keyRequired: true,
  baseUrlVariable: "ANTHROPIC_BASE_URL",
  baseUrl: "https://api.anthropic.com",
  privateVariables: ["ANTHROPIC_CUSTOM_HEADERS"],
};

// Models newer than the price list, which wins once it knows them. Sources are in docs/providers.md.
const UNLISTED = new Map<string, Price>([
  [
    "claude-sonnet-5-6",
    { inputPerMillion: 2, outputPerMillion: 10, cacheReadPerMillion: 0.2, cacheWritePerMillion: 2.5 },
  ],
  ["claude-opus-5-6", { inputPerMillion: 4, outputPerMillion: 20, cacheReadPerMillion: 0.4, cacheWritePerMillion: 5 }],
]);

/**
 * A Claude model. The key defaults to `ANTHROPIC_API_KEY`, and is not needed until the first call.
 *
 * @example anthropic("claude-sonnet-5-6", { effort: "low" })
 */
export function anthropic(modelId: string, options: AnthropicOptions = {}): Model {
  checkProviderOptions("anthropic", modelId, options, { effort: z.enum(EFFORTS) });
  const endpoint = resolveEndpoint(`anthropic:${modelId}`, ANTHROPIC, options);
  const thinking = planThinking(modelId, options);
  let client: Promise<Client> | undefined;
  const open = (): Promise<Client> =>
    (client ??= import("./client.js").then(({ connect }) => connect(endpoint, options.headers)));

  return {
    id: endpoint.id,
    price: withCacheWrites(
      modelId,
      options.price ?? listedPrice(calcPrice, "anthropic", modelId) ?? UNLISTED.get(modelId),
    ),
    thinkingTokens: thinking.tokens,
    generate: (request) =>
      exchange(endpoint, request.signal, open, (api, call) => api.generate(toParams(modelId, request, thinking), call)),
    countTokens: (request) =>
      exchange(endpoint, request.signal, open, (api, call) => api.count(toParams(modelId, request, thinking), call)),
  };
}
