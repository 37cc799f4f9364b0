import { isCapped } from "../budget/account.js";
import type { Demand } from "../budget/reserve.js";
import type { Model, ModelRequest } from "../model/model.js";
import type { Scope } from "../strategy/scope.js";
import type { Call } from "./call.js";
import { byteBound } from "./input-bound.js";

/** What one solve has learnt of how a model tokenizes the text that its calls share. */
export interface SharedCount {
  /** The input of a whole request that began with the shared text, so an upper bound on that text. */
  tokens: number;
  counting?: Promise<void>;
}

/** Below this the byte bound wastes too little to be worth a request. */
const WORTH_COUNTING = 4000;

/** A call rendered for one model, with the tightest known bound on its input. */
export class Quote {
  readonly request: Omit<ModelRequest, "maxOutputTokens" | "signal">;
  readonly demand: Demand;
  readonly #shared: SharedCount = { tokens: Infinity };
  #bound: number;

  constructor(
    private readonly scope: Scope,
    call: Call,
    readonly model: Model,
  ) {
    const { run, frame } = scope;
    const { id: callId, role, sample, shape, temperature, topP, stop, jsonSchema } = call;
    const { messages, sharedChars } = call.render(model);
    this.request = {
      ...{ callId, strategy: frame.topName, role, question: run.question.text, shape, sample, seed: run.seed },
      ...{ messages, sharedChars, temperature, topP, stop, jsonSchema },
    };
    if (sharedChars === run.question.chars) {
      this.#shared = run.sharedCounts.get(model) ?? this.#shared;
      run.sharedCounts.set(model, this.#shared);
    }
    const schemaText = jsonSchema ? JSON.stringify(jsonSchema) : "";
    const ownBound = byteBound(model, messages, schemaText, sharedChars);
    this.#bound = byteBound(model, messages, schemaText);
    const thinking = model.thinkingTokens ?? 0;
    this.demand = {
      inputTokens: () => Math.min(this.#bound, this.#shared.tokens + ownBound),
      outputTokens: call.outputTokens + thinking,
      floorTokens: call.floorTokens + thinking,
      price: model.price,
      hold: call.hold,
    };
  }

  learn(inputTokens: number): void {
    if (this.request.sharedChars >= WORTH_COUNTING && inputTokens > 0) {
      this.#shared.tokens = Math.min(this.#shared.tokens, inputTokens);
    }
  }

  /** Has the provider count a long shared text, once per solve, so that calls need not queue behind its byte bound. */
  countShared(): Promise<void> | undefined {
    if (this.request.sharedChars < WORTH_COUNTING || !this.#countable()) return undefined;
    return (this.#shared.counting ??= this.count().then(() => undefined));
  }

  /** Has the provider count this request. True if that tightened the bound. */
  async count(): Promise<boolean> {
    const before = this.demand.inputTokens();
    if (before < WORTH_COUNTING || !this.#countable()) return false;
    const request = { ...this.request, maxOutputTokens: this.demand.outputTokens };
    // Without a count, the byte bound stands.
    const counted = await this.scope.stop
      .guard((signal) => this.model.countTokens?.({ ...request, signal }))
      .catch(() => undefined);
    if (counted === undefined || !(counted > 0)) return false;
    // Providers call their counts estimates.
    const tokens = Math.ceil(counted * 1.02) + 16;
    this.#bound = Math.min(this.#bound, tokens);
    this.learn(tokens);
    return tokens < before;
  }

  #countable(): boolean {
    return this.model.countTokens !== undefined && isCapped(this.scope.account, ["maxTokens", "maxCostUsd"]);
  }
}
