import { z } from "zod";
import type { Capabilities, Price } from "../model/model.js";
import { ratesSchema } from "../model/price.js";
import { checked } from "../usage-error.js";

export interface ProviderOptions {
  /** Default: the provider's own environment variable. */
  apiKey?: string;
  /** Default: the provider's `*_BASE_URL` variable, then its public address. */
  baseUrl?: string;
  /** Sent with every request. Their values are kept out of errors, like the key. */
  headers?: Record<string, string>;
  /** Replaces the listed price. */
  price?: Price;
  /** Room for thinking, added to each call's output cap. Default: set by the effort, on models known to think. */
  thinkingTokens?: number;
  /** How long the server may send nothing before the call fails. Default five minutes. */
  idleTimeoutMs?: number;
  /** Corrects what the model is taken to support, such as `{ images: false }` or `{ contextTokens: 32768 }`. */
  capabilities?: Capabilities;
}

const rates = ratesSchema.strict();

const capabilities = z
  .strictObject({
    tools: z.boolean(),
    images: z.boolean(),
    pdf: z.boolean(),
    streaming: z.boolean(),
    cache: z.boolean(),
    rawMessages: z.boolean(),
    n: z.int().positive(),
    settings: z.array(z.string()),
    maxOutputTokens: z.int().positive(),
    contextTokens: z.int().positive(),
  })
  .partial();

const common = z
  .strictObject({
    apiKey: z.string(),
    baseUrl: z.string(),
    headers: z.record(
      z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/),
      z.string().regex(/^[\t -~]*$/, "a header holds one line of ASCII"),
    ),
    price: rates.extend({
      tiers: z.array(rates.extend({ aboveInputTokens: z.int().nonnegative() })).optional(),
      surcharge: z.number().min(1).optional(),
    }),
    thinkingTokens: z.int().nonnegative(),
    idleTimeoutMs: z.int32().positive(),
    capabilities,
  })
  .partial();

/**
 * Checks a provider's model name and options, and throws `UsageError` on a mistake. `own` adds the provider's own
 * options to the common ones, or removes one with `z.never()`.
 */
export function checkProviderOptions(
  provider: string,
  modelId: string,
  options: unknown,
  own: z.ZodRawShape = {},
): void {
  checked(z.string().regex(/^\S+(?: +\S+)*$/, "give the name that the provider lists"), modelId, `${provider} model`);
  checked(common.extend(own).partial(), options, `${provider} options`);
}
