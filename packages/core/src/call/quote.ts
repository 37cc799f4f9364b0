import { isCapped, type Hold } from "../budget/account.js";
import type { Demand } from "../budget/reserve.js";
import type { Message, Model, ModelRequest } from "../model/model.js";
import type { Scope } from "../strategy/scope.js";
import type { Call } from "./call.js";
import { byteBound } from "./input-bound.js";
import { Stop } from "./stop.js";

/** What one solve has learnt of how a model tokenizes the text that its calls share. */
export interface SharedCount {
  /** The input of a whole request that began with the shared text, so an upper bound on that text. */
  tokens: number;
  bytes?: number;
  counting?: Promise<void>;
  /** Shares that were sized by a looser bound. */
  holds?: Hold[];
}

/** Below this the byte bound wastes too little to be worth a request. */
const WORTH_COUNTING = 4000;
/** The part of the time left that a count may take, and the most that it ever may. */
const COUNT_TIME = { share: 0.25, maxMs: 10_000 };

/** A call rendered for one model, with the tightest known bound on its input. */
export class Quote {
  readonly messages: readonly Message[];
  readonly demand: Demand;
  readonly #shared: SharedCount = { tokens: Infinity };
  readonly #sharedChars: number;
  #bound: number;

  constructor(
    private readonly scope: Scope,
    private readonly call: Call,
    readonly model: Model,
  ) {
    const { run } = scope;
    const { jsonSchema } = call;
    const { messages, sharedChars } = call.render(model);
    this.messages = messages;
    this.#sharedChars = sharedChars;
    if (sharedChars === run.question.chars) {
      this.#shared = run.sharedCounts.get(model) ?? this.#shared;
      run.sharedCounts.set(model, this.#shared);
    }
    const schemaText = jsonSchema ? JSON.stringify(jsonSchema) : "";
    const long = sharedChars >= WORTH_COUNTING;
    const ownBound = byteBound(model, messages, schemaText, long ? sharedChars : 0);
    // Measured once per solve: doing it for each of many samples would hold up the deadline's timer.
    this.#bound = ownBound + (long ? (this.#shared.bytes ??= byteBound(model, messages, schemaText) - ownBound) : 0);
    const thinking = model.thinkingTokens ?? 0;
    this.demand = {
      inputTokens: () => Math.min(this.#bound, this.#shared.tokens + ownBound),
      outputTokens: call.outputTokens + thinking,
      floorTokens: call.floorTokens + thinking,
      price: model.price,
      hold: call.hold,
    };
  }

  request(maxOutputTokens: number, signal: AbortSignal): ModelRequest {
    const { run, frame } = this.scope;
    const { id, role, sample, shape, temperature, topP, stop, jsonSchema } = this.call;
    return {
      callId: id,
      strategy: frame.topName,
      role,
      question: run.question.text,
      shape,
      sample,
      seed: run.seed,
      messages: this.messages,
      sharedChars: this.#sharedChars,
      maxOutputTokens,
      temperature,
      topP,
      stop,
      jsonSchema,
      signal,
    };
  }

  learn(inputTokens: number): void {
    if (this.#sharedChars < WORTH_COUNTING || inputTokens <= 0 || inputTokens >= this.#shared.tokens) return;
    this.#shared.tokens = inputTokens;
    for (const hold of this.#shared.holds ?? []) hold.resize();
  }

  /** Has `hold` resized whenever the bound on the shared text tightens. */
  keepInStep(hold: Hold): void {
    if (this.#sharedChars >= WORTH_COUNTING) (this.#shared.holds ??= []).push(hold);
  }

  /** Whether the shared text is long enough, and the caps such, that `countShared` is worth a request. */
  get mayBeCounted(): boolean {
    const { chars } = this.scope.run.question;
    return chars >= WORTH_COUNTING && this.#sharedChars === chars && this.#countable();
  }

  /** Has the provider count a long shared text, once per solve, so that calls need not queue behind its byte bound. */
  countShared(): Promise<void> {
    const { messages } = this.scope.run.question;
    // The count serves every strategy, so it outlives the one that started it.
    const counting = (this.#shared.counting ??= this.#count(this.scope.run.stop, {
      messages,
      jsonSchema: undefined,
    }).then((tokens) => this.learn(tokens)));
    return this.scope.stop.guard(() => counting).catch(() => undefined);
  }

  /** Has the provider count this whole request. True if that tightened the bound. */
  async countWhole(): Promise<boolean> {
    const before = this.demand.inputTokens();
    if (before < WORTH_COUNTING || !this.#countable()) return false;
    this.#bound = Math.min(this.#bound, await this.#count(this.scope.stop, {}));
    return this.#bound < before;
  }

  /** Infinity if there is no count, so that the byte bound stands. */
  async #count(outer: Stop, part: Partial<ModelRequest>): Promise<number> {
    const now = performance.now();
    const stop = new Stop(outer, now + Math.min(COUNT_TIME.maxMs, (outer.deadline - now) * COUNT_TIME.share));
    const counted = await stop
      .guard((signal) => this.model.countTokens?.({ ...this.request(this.demand.outputTokens, signal), ...part }))
      .catch(() => undefined);
    stop.fire();
    // Providers call their counts estimates.
    return counted !== undefined && counted > 0 ? Math.ceil(counted * 1.02) + 16 : Infinity;
  }

  #countable(): boolean {
    return this.model.countTokens !== undefined && isCapped(this.scope.account, ["maxTokens", "maxCostUsd"]);
  }
}
