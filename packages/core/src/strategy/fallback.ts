import { z } from "zod";
import { failureOf, isFinal } from "../model/failure.js";
import { defineStrategy, strategyOption } from "./define.js";
import type { Strategy } from "./strategy.js";

/** The rest is kept for the fallback, or a primary that fails by running out would leave it nothing. */
const PRIMARY_SHARE = 0.8;

const fallbackStrategy = defineStrategy({
  name: "fallback",
  description: "Runs one strategy, and another if it gives no answer.",
  options: z.object({ primary: strategyOption(), fallback: strategyOption() }),
  roles: {},
  tools: true,
  async run(ctx) {
    const { primary, fallback } = ctx.options;
    try {
      return await ctx.attempt(primary, { share: PRIMARY_SHARE });
    } catch (thrown) {
      const error = failureOf(thrown);
      if (isFinal(error.code)) throw thrown;
      return { ...(await ctx.attempt(fallback)), fallback: { from: primary.name, to: fallback.name, error } };
    }
  },
});

/**
 * Hands over to `fallback`, inside the same budget, when `primary` ends with no answer. A refusal is not handed over.
 * The result keeps the primary's name, and its `fallback` says what happened.
 */
export function withFallback(primary: Strategy, fallback: Strategy): Strategy {
  return fallbackStrategy({ primary, fallback }).with({ name: primary.name });
}
