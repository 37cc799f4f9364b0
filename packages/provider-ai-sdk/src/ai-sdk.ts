import { calcPrice, findProvider } from "@pydantic/genai-prices";
import { type Model, type Price, UsageError } from "@tl/core";
import {
  checkProviderOptions,
  exchange,
  listedPrice,
  type ProviderOptions,
  thinkingRoom,
  thinksByDefault,
  withCacheWrites,
} from "@tl/core/provider";
import { z } from "zod";
import { translateError } from "./error.js";
import { toReply } from "./reply.js";
import { addedThinkingTokens, toCallOptions, type VendorOptions } from "./request.js";

/** A language model of AI SDK 5, 6 or 7. Only its shape is named, so no one version of the AI SDK is needed. */
export interface AiSdkModel {
  readonly specificationVersion: string;
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
}

/** The key and the address belong to the AI SDK provider that made the model. */
export interface AiSdkOptions extends Omit<ProviderOptions, "apiKey" | "baseUrl"> {
  /** The AI SDK's `providerOptions`, passed with every call. A vendor's effort setting goes here. */
  providerOptions?: VendorOptions;
}

const languageModel = z.object({
  specificationVersion: z.enum(["v2", "v3", "v4"]),
  provider: z.string(),
  modelId: z.string(),
  doGenerate: z.function(),
  doStream: z.function(),
});
const elsewhere = z.never("set it on the AI SDK provider instead");

function priceOf({ provider, modelId }: AiSdkModel): Price | undefined {
  // Left to itself the list guesses the vendor from the model's name, which would misprice a reseller or a local copy.
  const vendor = findProvider({ providerId: provider.split(".")[0] });
  return vendor && listedPrice(calcPrice, vendor.id, modelId);
}

/**
 * Any Vercel AI SDK language model as a `Model`, with the id `ai-sdk:<provider>/<model>`.
 *
 * @example aiSdk(google("gemini-2.5-flash"))
 */
export function aiSdk(model: AiSdkModel, options: AiSdkOptions = {}): Model {
  if (!languageModel.safeParse(model).success) {
    throw new UsageError('aiSdk needs a language model from AI SDK 5, 6 or 7, such as google("gemini-2.5-flash").');
  }
  checkProviderOptions("ai-sdk", model.modelId, options, {
    apiKey: elsewhere,
    baseUrl: elsewhere,
    providerOptions: z.record(z.string(), z.record(z.string(), z.unknown())),
  });
  const { headers, idleTimeoutMs } = options;
  const id = `ai-sdk:${model.provider.split(".")[0]}/${model.modelId}`;
  const endpoint = { id, idleTimeoutMs, secrets: Object.values(headers ?? {}) };
  const usualRoom = thinksByDefault(model.modelId) ? thinkingRoom() : undefined;

  return {
    id,
    price: withCacheWrites(model.modelId, options.price ?? priceOf(model)),
    thinkingTokens: options.thinkingTokens ?? (addedThinkingTokens(options.providerOptions) || usualRoom),
    generate: (request) =>
      exchange(
        endpoint,
        request.signal,
        () => model,
        async (client, call) => {
          const callOptions = {
            ...toCallOptions(client, request, options.providerOptions),
            headers,
            abortSignal: call.signal,
          };
          try {
            // `doGenerate` sends once; the retries of `generateText` would go unreserved.
            return toReply(await client.doGenerate(callOptions as never), call);
          } catch (error) {
            throw translateError(id, client, error);
          }
        },
      ),
  };
}
