import { z } from "zod";
import { checked } from "../usage-error.js";
import { withoutUndefined } from "../without-undefined.js";

/** Limits that are never exceeded. One that is left out does not apply. */
export interface Caps {
  /** Input and output together. */
  maxTokens?: number;
  maxOutputTokens?: number;
  maxCostUsd?: number;
  maxSeconds?: number;
  /** Requests sent, retries included. */
  maxCalls?: number;
}

/** Timers overflow past about 24 days. */
export const LONGEST_SECONDS = 2_000_000;

const count = z.int().nonnegative().optional();

export const capsSchema = z.strictObject({
  maxTokens: count,
  maxOutputTokens: count,
  maxCostUsd: z.number().nonnegative().optional(),
  maxSeconds: z.number().nonnegative().max(LONGEST_SECONDS).optional(),
  maxCalls: count,
});

export function checkedCaps(caps: Caps | undefined): Caps {
  return withoutUndefined(checked(capsSchema, caps ?? {}, "budget"));
}

export function tightest(a: Caps = {}, b: Caps = {}): Caps {
  const both = { ...a, ...b };
  for (const key of Object.keys(both) as (keyof Caps)[]) both[key] = Math.min(a[key] ?? Infinity, b[key] ?? Infinity);
  return both;
}

/** The caps that are spent, as opposed to waited out. */
export const METERS = ["maxCalls", "maxTokens", "maxOutputTokens", "maxCostUsd"] as const;
export type Meter = (typeof METERS)[number];

/** A quantity against each cap. */
export type Amounts = Record<Meter, number>;

export function amounts(of: (meter: Meter) => number): Amounts {
  return {
    maxCalls: of("maxCalls"),
    maxTokens: of("maxTokens"),
    maxOutputTokens: of("maxOutputTokens"),
    maxCostUsd: of("maxCostUsd"),
  };
}

export function oneCall(inputTokens: number, outputTokens: number, costUsd: number | null): Amounts {
  return {
    maxCalls: 1,
    maxTokens: inputTokens + outputTokens,
    maxOutputTokens: outputTokens,
    maxCostUsd: costUsd ?? 0,
  };
}
