import type { JsonSchema } from "../reply/field.js";

export type ResponseFormat =
  { type: "json" } | { type: "schema"; schema: JsonSchema; name?: string; description?: string; strict?: boolean };

/** What a model gets on a native call, if its `capabilities.settings` names it. */
export interface ModelSettings {
  responseFormat?: ResponseFormat;
  /** Asks for each token's log probability, and for this many alternatives to it. */
  logprobs?: number;
  topK?: number;
  seed?: number;
  frequencyPenalty?: number;
  presencePenalty?: number;
  logitBias?: Record<string, number>;
  /** How hard the model should think, in its vendor's words, such as `none`, `low` or `high`. */
  effort?: string;
  /** A budget for thinking, inside the output cap. */
  thinkingTokens?: number;
  verbosity?: string;
  /** An id for the end user. */
  user?: string;
  metadata?: Record<string, string>;
  /** Helps the provider to find a cached prompt. */
  cacheKey?: string;
  /** A name that is not listed here reaches a model that declares it. */
  [name: string]: unknown;
}

/** The caller's own sampling settings, which `native` passes on. One that a model does not take is a warning. */
export interface Settings extends ModelSettings {
  temperature?: number;
  topP?: number;
  stop?: readonly string[];
  /** How many replies to draw in the one call. The others come back in `result.choices`. */
  n?: number;
}

export interface TokenLogprob {
  token: string;
  logprob: number;
  bytes?: number[] | null;
  top?: { token: string; logprob: number; bytes?: number[] | null }[];
}
