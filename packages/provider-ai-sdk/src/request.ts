import { ModelError, type ModelRequest } from "@tl/core";
import { splitAtSharedPrefix, strictSchema, thinksByDefault } from "@tl/core/provider";
import { z } from "zod";
import type { AiSdkModel } from "./ai-sdk.js";

export type VendorOptions = Record<string, Record<string, unknown>>;

const CACHED = { providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } } };
const fixedBudget = z.object({ type: z.literal("enabled"), budgetTokens: z.number().default(1024) });

/** The AI SDK's Anthropic and Bedrock providers add a fixed thinking budget on top of the cap they are given. */
export function addedThinkingTokens(options: VendorOptions | undefined): number {
  const setting = options?.anthropic?.thinking ?? (options?.bedrock ?? options?.amazonBedrock)?.reasoningConfig;
  return setting === undefined ? 0 : (fixedBudget.safeParse(setting).data?.budgetTokens ?? 0);
}

function toPrompt(model: AiSdkModel, request: ModelRequest): object[] {
  // Most vendors cache unasked. Version 2 of the interface does not report cache writes, which would go uncharged.
  const marksCache = model.provider.includes("anthropic") && model.specificationVersion !== "v2";
  const prefix = marksCache ? splitAtSharedPrefix(request) : undefined;
  return request.messages.flatMap(({ role, content }, index): object[] => {
    const parts =
      index === prefix?.index
        ? [{ text: prefix.shared, ...CACHED }, ...(prefix.rest ? [{ text: prefix.rest }] : [])]
        : [{ text: content }];
    if (role === "system") return parts.map(({ text, ...mark }) => ({ role, content: text, ...mark }));
    return [{ role, content: parts.map((part) => ({ type: "text", ...part })) }];
  });
}

/** Gemini returns its thinking summary only when asked. */
function withSummaries(
  { provider, modelId }: AiSdkModel,
  options: VendorOptions | undefined,
): VendorOptions | undefined {
  if (!provider.startsWith("google") || !thinksByDefault(modelId)) return options;
  return { ...options, google: { thinkingConfig: { includeThoughts: true }, ...options?.google } };
}

export function toCallOptions(model: AiSdkModel, request: ModelRequest, options: VendorOptions | undefined): object {
  const added = addedThinkingTokens(options);
  if (added >= request.maxOutputTokens) {
    const message = `A thinking budget of ${added} tokens does not fit an output cap of ${request.maxOutputTokens}. Lower it, or raise the budget.`;
    throw new ModelError(message, { code: "bad-request", billed: false });
  }
  const schema = strictSchema(request.jsonSchema);
  // The Claude models that think reject these, and an AI SDK provider older than the model does not know it.
  const fixedSampling = model.modelId.includes("claude") && thinksByDefault(model.modelId);
  return {
    prompt: toPrompt(model, request),
    maxOutputTokens: request.maxOutputTokens - added,
    ...(!fixedSampling && { temperature: request.temperature, topP: request.topP }),
    stopSequences: request.stop,
    responseFormat: schema && { type: "json", name: "reply", schema },
    providerOptions: withSummaries(model, options),
  };
}
