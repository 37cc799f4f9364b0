import type { ModelUsage } from "../model/model.js";

export interface Usage {
  /** Model calls, failed ones included. */
  calls: number;
  /** Cached tokens included. */
  inputTokens: number;
  /** Reasoning tokens included. */
  outputTokens: number;
  /** Null when a model's price is unknown. */
  costUsd: number | null;
  /** Elapsed time. */
  seconds: number;
  /** Some usage never arrived, so its worst case is counted. */
  estimated?: boolean;
  /** Input read from a prompt cache. */
  cacheReadTokens?: number;
  /** Input written to one. */
  cacheWriteTokens?: number;
  /** Output spent on thinking. */
  reasoningTokens?: number;
}

export type CallUsage = Omit<ModelUsage, "costUsd"> & {
  costUsd: number | null;
  /** Stopped while it queued for a rate limit, so it is not a call. */
  unsent?: boolean;
};

export function noUsage(): Usage {
  return { calls: 0, inputTokens: 0, outputTokens: 0, costUsd: 0, seconds: 0 };
}

/** In whole picodollars, so that a total does not depend on the order of its calls. */
function addDollars(a: number, b: number): number {
  return (Math.round(a * 1e12) + Math.round(b * 1e12)) / 1e12;
}

const PARTS = ["cacheReadTokens", "cacheWriteTokens", "reasoningTokens"] as const;

export function addCall(total: Usage, call: CallUsage): void {
  if (call.unsent) return;
  total.calls += 1;
  total.inputTokens += call.inputTokens;
  total.outputTokens += call.outputTokens;
  total.costUsd = total.costUsd === null || call.costUsd === null ? null : addDollars(total.costUsd, call.costUsd);
  if (call.estimated) total.estimated = true;
  for (const part of PARTS) if (call[part]) total[part] = (total[part] ?? 0) + call[part];
}
