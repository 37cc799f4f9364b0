import { ModelError, type ModelErrorCode } from "@tl/core";

export const OTHER_MODELS =
  "a local server (ollama:NAME), a hosted model " +
  "(set ANTHROPIC_API_KEY, OPENAI_API_KEY or OPENROUTER_API_KEY), or the simulator (mock)";

/** A model that could not be made ready: nothing was spent, and asking again at once will not help. */
export function loadError(code: ModelErrorCode, message: string, cause?: unknown): ModelError {
  return new ModelError(message, { code, retryable: false, billed: false, cause });
}

/** node-llama-cpp's messages run over several lines; ours are one. */
export function firstLine(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.trim().replace(/\.?\s*(\n[^]*)?$/, "");
}
