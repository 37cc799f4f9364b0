import { UsageError } from "@tl/core";

const PREFIXES = ["anthropic", "openai", "openrouter", "ollama", "compatible", "local", "mock", "recorded"] as const;
const STAND_ALONE: readonly string[] = ["local", "mock", "recorded"];

export interface ModelId {
  provider: (typeof PREFIXES)[number];
  /** What follows the prefix. Empty for a bare `local`, `mock` or `recorded`. */
  name: string;
  /** With its prefix. */
  id: string;
}

/** Bare `claude-...` is Anthropic's, bare `vendor/name` OpenRouter's, and any other bare id OpenAI's. */
export function parseModelId(given: string): ModelId {
  const text = given.trim();
  const [head = "", ...rest] = text.split(":");
  const provider = PREFIXES.find((prefix) => prefix === head.toLowerCase());
  const name = provider ? rest.join(":") : text;
  if (!name && !(provider && STAND_ALONE.includes(provider))) {
    throw new UsageError(`"${text}" names no model. Write it as in ${provider ?? "anthropic"}:NAME.`);
  }
  if (provider) return { provider, name, id: name ? `${provider}:${name}` : provider };
  // OpenAI's fine-tuned models and OpenRouter's variants hold a colon of their own.
  if (rest.length > 0 && head !== "ft" && !head.includes("/")) {
    throw new UsageError(`Unknown provider "${head}" in "${text}". Begin the id with one of: ${PREFIXES.join(", ")}.`);
  }
  const owner = name.includes("/") ? "openrouter" : name.startsWith("claude-") ? "anthropic" : "openai";
  return { provider: owner, name, id: `${owner}:${name}` };
}
