import type { Price, Rates } from "../model/model.js";

const CHARGES_FOR_WRITES = /claude|gpt-(?:5\.[6-9]|[6-9])/i;
const WRITE_PREMIUM = 1.25;

function filled<Given extends Rates>(rates: Given): Given {
  return { ...rates, cacheWritePerMillion: rates.cacheWritePerMillion ?? rates.inputPerMillion * WRITE_PREMIUM };
}

/** Claude, and GPT from 5.6, charge extra for a cache write. A price that left that out would let a cost cap be passed. */
export function withCacheWrites(modelId: string, price: Price | undefined): Price | undefined {
  if (!price || !CHARGES_FOR_WRITES.test(modelId)) return price;
  return { ...filled(price), ...(price.tiers && { tiers: price.tiers.map(filled) }) };
}
