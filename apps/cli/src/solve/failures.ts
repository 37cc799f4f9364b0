import { oneLine } from "@tl/viewer/text";
import type { Result } from "@tl/core";

const TURNED_AWAY = ["auth", "unknown-model", "bad-request", "context-length"];

/** The provider accepted no request, and asking again will not help until the user changes something. */
export function needsUserToAct({ error, usage }: Result): boolean {
  return TURNED_AWAY.includes(error?.code ?? "") && usage.outputTokens === 0;
}

const CAP_FLAGS: Readonly<Record<string, string>> = {
  maxTokens: "--max-tokens",
  maxOutputTokens: "--max-output-tokens",
  maxCostUsd: "--max-cost",
  maxSeconds: "--max-seconds",
  maxCalls: "--max-calls",
};

/** Restates a remedy that was written for a program as one for a command line. */
export function withFlags(message: string): string {
  const line = oneLine(message).replace("Give a base URL", "Pass --base-url");
  // A strategy's or a role's own cap has the same name as the question's, and another flag.
  if (/strategy budget|of role "/.test(line)) return `${line} Its flags: tl strategies NAME.`;
  return line.replace(/(?<=Raise )max[A-Z]\w+/, (cap) => CAP_FLAGS[cap] ?? cap);
}
