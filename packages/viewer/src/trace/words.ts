import type { Caps, EventOf } from "@tl/core";
import { count, dollars, opening, plural } from "../text.js";
import type { Call, Outline, Part } from "./outline.js";

export const SIMULATED = "Simulated: these replies are not a model's.";

/** Calls can take milliseconds, which tenths of a second would show as nothing. */
function duration(seconds: number): string {
  return seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${Number(seconds.toFixed(1))} s`;
}

export interface Spend {
  label: string;
  used: number | null;
  cap?: number;
  /** Such as `1,200 of 40,000`. */
  text: string;
}

/** What was used of each cap. Output tokens are listed only when they have a cap of their own. */
export function spending({ start, usage }: Outline): Spend[] {
  const spend = (label: string, used: number | null, key: keyof Caps, format: (n: number) => string): Spend => {
    const cap = start.caps[key];
    const text = (used === null ? "unknown" : format(used)) + (cap === undefined ? "" : ` of ${format(cap)}`);
    return { label, used, cap, text };
  };
  const output = spend("output tokens", usage.outputTokens, "maxOutputTokens", count);
  return [
    spend("calls", usage.calls, "maxCalls", count),
    spend("tokens", usage.inputTokens + usage.outputTokens, "maxTokens", count),
    ...(output.cap === undefined ? [] : [output]),
    spend("cost", usage.costUsd, "maxCostUsd", dollars),
    spend("time", usage.seconds, "maxSeconds", duration),
  ];
}

export function callName({ id, attempt }: Call): string {
  return attempt > 0 ? `${id} (attempt ${attempt + 1})` : id;
}

export function callFacts({ role, model, usage, startMs, endMs }: Call): string[] {
  if (!usage || endMs === undefined) return [role, model];
  const tokens = `${count(usage.inputTokens)} in, ${count(usage.outputTokens)} out`;
  const cost = usage.costUsd === null ? [] : [dollars(usage.costUsd)];
  return [role, model, usage.estimated ? `${tokens} (estimated)` : tokens, ...cost, duration((endMs - startMs) / 1000)];
}

/** Why a trace holds no result. */
export function interruption({ end }: Outline): string | undefined {
  if (!end) return "Cut off: the trace ends before its result.";
  return end.result ? undefined : "Aborted by the caller.";
}

export function confidenceText(confidence: number, calibrated: boolean): string {
  return `${confidence.toFixed(2)}${calibrated ? "" : " (uncalibrated)"}`;
}

/** Such as `12 thoughts: 5 pruned, 1 final`. */
export function thoughtCounts({ thoughts }: Part): string {
  const byStatus = new Map<string, number>();
  for (const { status } of thoughts.values()) if (status) byStatus.set(status, (byStatus.get(status) ?? 0) + 1);
  const counts = [...byStatus].map(([status, n]) => `${n} ${status}`).join(", ");
  return plural(thoughts.size, "thought") + (counts && `: ${counts}`);
}

export function observationText({ name, value, error }: EventOf<"observation">): string {
  return `${name}: ${error?.message ?? opening(JSON.stringify(value ?? null), 500)}`;
}
