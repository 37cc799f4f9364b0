import { calcPrice } from "@pydantic/genai-prices";
import type { Price, Rates } from "@tl/core";
import { listedPrice } from "@tl/core/provider";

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

export function openAIPrice(modelId: string): Price | undefined {
  return listedPrice(calcPrice, "openai", modelId) ?? UNLISTED.get(modelId);
}
