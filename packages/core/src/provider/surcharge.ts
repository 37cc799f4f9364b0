import type { ModelUsage, Price } from "../model/model.js";
import { costOf, withHourWrites } from "../model/price.js";

/** From Claude 4.6, a workspace can keep inference in the US, at a tenth more. */
const US_ONLY = 1.1;

/**
 * Claude's price, with room in reservations for US-only inference. The region is not pinned in the request, as that
 * would overrule the workspace's rule on where its data may go.
 */
export function withRegionSurcharge(modelId: string, price: Price | undefined): Price | undefined {
  const hasRegions = /claude-[a-z]+-(?:[5-9]|4[-.][6-9])/.test(modelId);
  return price && hasRegions ? { surcharge: US_ONLY, ...price } : price;
}

/** The part of Anthropic's usage that changes the rates. */
export interface ClaudeRates {
  inference_geo?: string | null;
  cache_creation?: { ephemeral_1h_input_tokens?: number | null } | null;
}

/** The usage with its cost, where the region or a cache write for an hour makes that more than the price says. */
export function withClaudeCost(usage: ModelUsage, price: Price | undefined, rates: ClaudeRates): ModelUsage {
  const hourShare = (rates.cache_creation?.ephemeral_1h_input_tokens ?? 0) / (usage.cacheWriteTokens || Infinity);
  const region = rates.inference_geo === "us" ? US_ONLY : 1;
  if (!price || (hourShare === 0 && region === 1)) return usage;
  const usual = costOf(usage, price) ?? 0;
  const allForAnHour = costOf(usage, withHourWrites(price)) ?? 0;
  return { ...usage, costUsd: (usual + hourShare * (allForAnHour - usual)) * region };
}
