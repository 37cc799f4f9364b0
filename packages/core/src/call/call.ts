import type { Hold } from "../budget/account.js";
import type { JsonSchema, Message, Model, ModelReply } from "../model/model.js";
import type { ReplyShape } from "../reply/field.js";
import type { Scope } from "../strategy/scope.js";

/** One request for a reply, before retries, failover and the budget have had their say. */
export interface Call {
  id: string;
  role: string;
  sample: number;
  models: readonly Model[];
  shape: ReplyShape;
  /** The wording depends on whether the model has thinking of its own. */
  render(model: Model): { messages: Message[]; sharedChars: number };
  /** Output wanted and the least that is useful, both without thinking room. */
  outputTokens: number;
  floorTokens: number;
  temperature?: number;
  topP?: number;
  stop?: readonly string[];
  jsonSchema?: JsonSchema;
  hold?: Hold | "all";
}

export interface Completion {
  reply: ModelReply;
  outputTokens: number;
}

/** Everything that can differ between two runs of a solve passes through here, so that a trace can stand in for it. */
export interface World {
  /** Rejects with a CallError. */
  call(scope: Scope, call: Call): Promise<Completion>;
  /** Runs `work` and records its JSON result or its failure. */
  observe<T>(scope: Scope, name: string, work: () => T | Promise<T>): Promise<T>;
  /** Calls `giveUp` if a strategy outlives its stop. Returns the way to call that off. */
  watch(scope: Scope, giveUp: () => void): () => void;
  /** When a limit of `seconds` from now ends, on the clock of `performance.now()`. */
  deadline(seconds: number | undefined): number;
  /** How long the span `id`, begun at `started`, took. */
  seconds(id: string, started: number): number;
}
