import { isCapped, type Account, type Hold } from "../budget/account.js";
import type { PendingCall } from "../budget/admission.js";
import type { CallSize } from "../budget/reservation.js";
import type { Message, Model, ModelRequest } from "../model/model.js";
import type { Call } from "./call.js";
import { byteBound } from "./input-bound.js";
import type { Scope } from "./scope.js";
import { Stop } from "./stop.js";

/** What one solve has learnt of how a model tokenizes the text that its calls share. */
interface SharedCount {
  /** The input of a whole request that began with the shared text, so an upper bound on that text. */
  tokens: number;
  bytes?: number;
  counting?: Promise<void>;
  /** Shares that were sized by a looser bound. */
  holds?: Hold[];
}

export interface SharedCounts {
  byModel: Map<Model, SharedCount>;
  /** The solve's own, since a count serves every strategy and outlives the one that started it. */
  stop: Stop;
}

/** Below this the byte bound wastes too little to be worth a request. */
const WORTH_COUNTING = 4000;
/** The part of the time left that a count may take, and the most that it ever may. */
const COUNT_TIME = { share: 0.25, maxMs: 10_000 };

/** A call rendered for one model, with the tightest known bound on its input. */
export class RenderedCall implements PendingCall {
  readonly account: Account;
  readonly stop: Stop;
  readonly strategy: string;
  readonly modelId: string;
  readonly answers: boolean;
  readonly messages: readonly Message[];
  readonly size: CallSize;
  readonly #shared: SharedCount = { tokens: Infinity };
  readonly #sharedChars: number;
  #bound: number;

  constructor(
    private readonly scope: Scope,
    private readonly call: Call,
    private readonly counts: SharedCounts,
    readonly model = call.models[0] as Model,
  ) {
    ({ account: this.account, stop: this.stop, strategy: this.strategy } = scope);
    this.modelId = model.id;
    this.answers = Object.values(call.shape.fields).some((field) => field.kind === "answer" && !field.optional);
    const { jsonSchema } = call;
    const { messages, sharedChars } = call.render(model);
    this.messages = messages;
    this.#sharedChars = sharedChars;
    if (sharedChars === scope.solve.question.chars) {
      this.#shared = counts.byModel.get(model) ?? this.#shared;
      counts.byModel.set(model, this.#shared);
    }
    const schemaText = jsonSchema ? JSON.stringify(jsonSchema) : "";
    const long = sharedChars >= WORTH_COUNTING;
    const ownBound = byteBound(model, messages, schemaText, long ? sharedChars : 0);
    // Measured once per solve: doing it for each of many samples would hold up the deadline's timer.
    this.#bound = ownBound + (long ? (this.#shared.bytes ??= byteBound(model, messages, schemaText) - ownBound) : 0);
    const thinking = model.thinkingTokens ?? 0;
    this.size = {
      inputTokens: () => Math.min(this.#bound, this.#shared.tokens + ownBound),
      outputTokens: call.outputTokens + thinking,
      floorTokens: call.floorTokens + thinking,
      price: model.price,
      hold: call.hold,
    };
  }

  request(maxOutputTokens: number, signal: AbortSignal): ModelRequest {
    const { solve, strategy } = this.scope;
    const { id, role, sample, shape, temperature, topP, stop, jsonSchema } = this.call;
    return {
      callId: id,
      strategy,
      role,
      question: solve.question.text,
      shape,
      sample,
      seed: solve.seed,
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
    const { chars } = this.scope.solve.question;
    return chars >= WORTH_COUNTING && this.#sharedChars === chars && this.#countable();
  }

  /** Has the provider count a long shared text, once per solve, so that calls need not queue behind its byte bound. */
  countShared(): Promise<void> {
    const { messages } = this.scope.solve.question;
    const counting = (this.#shared.counting ??= this.#count(this.counts.stop, {
      messages,
      jsonSchema: undefined,
    }).then((tokens) => this.learn(tokens)));
    return this.stop.guard(() => counting).catch(() => undefined);
  }

  /** Has the provider count this whole request. True if that tightened the bound. */
  async countWhole(): Promise<boolean> {
    const before = this.size.inputTokens();
    if (before < WORTH_COUNTING || !this.#countable()) return false;
    this.#bound = Math.min(this.#bound, await this.#count(this.stop, {}));
    return this.#bound < before;
  }

  /** Infinity if there is no count, so that the byte bound stands. */
  async #count(outer: Stop, part: Partial<ModelRequest>): Promise<number> {
    const now = performance.now();
    const stop = new Stop(outer, now + Math.min(COUNT_TIME.maxMs, (outer.deadline - now) * COUNT_TIME.share));
    const counted = await stop
      .guard((signal) => this.model.countTokens?.({ ...this.request(this.size.outputTokens, signal), ...part }))
      .catch(() => undefined);
    stop.fire();
    // Providers call their counts estimates.
    return counted !== undefined && counted > 0 ? Math.ceil(counted * 1.02) + 16 : Infinity;
  }

  #countable(): boolean {
    return this.model.countTokens !== undefined && isCapped(this.account, ["maxTokens", "maxCostUsd"]);
  }
}
