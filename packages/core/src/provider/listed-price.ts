import type { Price, Rates } from "../model/model.js";

type ListedRate = number | { base: number; tiers: { start: number; price: number }[] } | undefined;
type Listing = Record<string, ListedRate>;

/** `calcPrice` from @pydantic/genai-prices. It is passed in so that core does not carry the 3 MB list. */
type CalcPrice = (
  usage: Record<string, number>,
  modelId: string,
  options: { providerId: string; timestamp: Date },
) => { model_price: Listing } | null;

const HOUR_MS = 3_600_000;

function rateAbove(rate: ListedRate, inputTokens: number): number | undefined {
  if (typeof rate !== "object") return rate;
  return rate.tiers.findLast((tier) => tier.start <= inputTokens)?.price ?? rate.base;
}

function ratesAbove(listing: Listing, inputTokens: number): Rates | undefined {
  const [input, output, read, write] = ["input_mtok", "output_mtok", "cache_read_mtok", "cache_write_mtok"].map((key) =>
    rateAbove(listing[key], inputTokens),
  );
  if (input === undefined || output === undefined) return undefined;
  return {
    inputPerMillion: input,
    outputPerMillion: output,
    ...(read !== undefined && { cacheReadPerMillion: read }),
    ...(write !== undefined && { cacheWritePerMillion: write }),
  };
}

function toPrice(listing: Listing): Price | undefined {
  const base = ratesAbove(listing, -1);
  const starts = Object.values(listing).flatMap((rate) =>
    typeof rate === "object" ? rate.tiers.map((tier) => tier.start) : [],
  );
  if (!base || starts.length === 0) return base;
  const tiers = [...new Set(starts)]
    .sort((a, b) => a - b)
    .map((start) => ({ ...base, ...ratesAbove(listing, start), aboveInputTokens: start }));
  return { ...base, tiers };
}

/** A model's listed price with its tiers and cache rates, or undefined. Off-peak discounts are ignored. */
export function listedPrice(calcPrice: CalcPrice, providerId: string, modelId: string): Price | undefined {
  let dearest: Price | undefined;
  for (let hour = 0; hour < 24; hour++) {
    const listing = calcPrice({}, modelId, { providerId, timestamp: new Date(Date.now() + hour * HOUR_MS) });
    const price = listing && toPrice(listing.model_price);
    if (!price) return undefined;
    if (!dearest || price.outputPerMillion > dearest.outputPerMillion) dearest = price;
  }
  return dearest;
}
