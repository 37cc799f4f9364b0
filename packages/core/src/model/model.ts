import type { JsonSchema, ReplyShape } from "../reply/field.js";

export type { JsonSchema };

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

/** US dollars per million tokens. Cache rates default to the input rate. */
export interface Rates {
  inputPerMillion: number;
  outputPerMillion: number;
  cacheReadPerMillion?: number;
  cacheWritePerMillion?: number;
}

export interface Price extends Rates {
  /** Rates for the whole request once its input is longer than `aboveInputTokens`. */
  tiers?: readonly (Rates & { aboveInputTokens: number })[];
}

export interface ModelRequest {
  /** The strategy's name and the call's place within it. It never depends on timing. */
  callId: string;
  /** The top-level strategy that asks, or `critic`. */
  strategy: string;
  role: string;
  /** The caller's last user message, without any strategy's prompt. */
  question: string;
  /** What the reply should hold. `messages` already says so in words; this is for simulators. */
  shape: ReplyShape;
  /** Which of the strategy's draws this is: 0 for a single call, 0 to n-1 for n samples. */
  sample: number;
  /** The solve's seed, equal for all its calls. Mix in `callId` before sampling with it. */
  seed: number;
  /** At most one system message, first; then alternating turns that end with the user's. */
  messages: readonly Message[];
  /** How many leading characters, counted across `messages`, other calls repeat: the part worth caching. */
  sharedChars: number;
  /** The cap on all output, thinking included. */
  maxOutputTokens: number;
  temperature?: number;
  topP?: number;
  stop?: readonly string[];
  /** An object schema to enforce where the provider can. `messages` describes it too, so leaving it out is safe. */
  jsonSchema?: JsonSchema;
  signal: AbortSignal;
}

export interface ModelUsage {
  /** All input, cache reads and writes included. */
  inputTokens: number;
  /** All output, thinking included. */
  outputTokens: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
  reasoningTokens?: number;
  /** What the provider says it charged. Without it, the model's price is applied. */
  costUsd?: number;
  /** The counts are not the provider's own. */
  estimated?: boolean;
  /** Served from the caller's own cache. It counts against the question's budget, but not against a shared one. */
  reused?: boolean;
}

export interface ModelReply {
  text: string;
  /** The model's own thinking, or the provider's summary of it. */
  reasoning?: string;
  stopReason: "done" | "length" | "refusal";
  /** Without it, the call is charged its whole reservation. */
  usage?: ModelUsage;
}

/** An object with just `id` and `generate` is a working model. Core does the retrying: send once, and throw `ModelError`. */
export interface Model {
  id: string;
  price?: Price;
  /** Room that core adds to each call's output cap and reservation. */
  thinkingTokens?: number;
  /** Tokens that the chat template adds to a request, for the input bound. Default 128. */
  inputOverheadTokens?: number;
  /** The replies are made up, and must be labelled so wherever they are shown. */
  simulated?: boolean;
  generate(request: ModelRequest): Promise<ModelReply>;
  countTokens?(request: ModelRequest): Promise<number>;
}

/** One model, or an ordered failover list. */
export type Models = Model | readonly Model[];

export function modelList(models: Models): readonly Model[] {
  return "generate" in models ? [models] : models;
}

export function modelIds(models: Models | undefined): string[] | undefined {
  return models && modelList(models).map(({ id }) => id);
}
