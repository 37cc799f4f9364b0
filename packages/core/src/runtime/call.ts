import type { Hold } from "../budget/account.js";
import type { Amounts } from "../budget/caps.js";
import type { ToolUse } from "../model/message.js";
import type { Model, ModelReply, ModelRequest } from "../model/model.js";
import type { Rendering } from "../question/conversation.js";
import type { Scope } from "./scope.js";

/** One request for a reply, before retries, failover and the budget apply. */
export interface Call extends Pick<
  ModelRequest,
  "role" | "sample" | "shape" | "temperature" | "topP" | "stop" | "jsonSchema"
> {
  id: string;
  models: readonly Model[];
  /** The wording depends on whether the model has thinking of its own. */
  render(model: Model): Rendering;
  /** Output wanted and the least that is useful, both without thinking room. */
  outputTokens: number;
  floorTokens: number;
  hold?: Hold | "all";
  toolUse?: ToolUse;
  /** It is the caller's own turn. Then `outputTokens` includes thinking, and is Infinity if nobody set a cap. */
  native?: boolean;
  /** Its text goes to the caller as it arrives. */
  streams?: boolean;
}

export interface Completion {
  model: string;
  reply: Omit<ModelReply, "usage">;
  outputTokens: number;
}

/** Everything that can differ between two runs of a solve passes through here, so that a trace can stand in for it. */
export interface Effects {
  /** Rejects with a CallError. */
  call(scope: Scope, call: Call): Promise<Completion>;
  /** Keeps budget for a later call like this one, with `extraChars` more of prompt. */
  holdBack(scope: Scope, call: Call, extraChars: number): Hold | undefined;
  /** What the call would reserve with its usual output, and with its least. Undefined if nothing is spent. */
  worstCase(scope: Scope, call: Call): { need: Amounts; least: Amounts } | undefined;
  /** Whether the call would be admitted now. Use it inside `observe`. */
  fits(scope: Scope, call: Call): boolean;
  /** Runs `work` and records its JSON result or its failure. */
  observe<T>(scope: Pick<Scope, "path" | "span">, name: string, work: () => T | Promise<T>): Promise<T>;
  /** Calls `giveUp` if a strategy outlives its stop. Returns the way to call that off. */
  watch(scope: Pick<Scope, "span" | "stop">, giveUp: () => void): () => void;
  /** When a limit of `seconds` from now ends, on the clock of `performance.now()`. */
  deadline(seconds: number | undefined): number;
  /** How long the span `id`, begun at `started`, took. */
  seconds(id: string, started: number): number;
}
