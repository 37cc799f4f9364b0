import { addCall, noUsage, type Usage } from "../budget/usage.js";
import { LIMITS, type FailureCode } from "../model/failure.js";
import type { CallEventBody } from "./events.js";
import type { Recorder } from "./recorder.js";

/** A solve, or one strategy's run, in the trace. Its usage is summed from events, so a replay adds up the same. */
export class Span {
  readonly #usage = noUsage();
  readonly #limitsMet = new Set<FailureCode>();

  constructor(
    readonly trace: Recorder,
    readonly id: string,
    readonly parent?: Span,
  ) {}

  record(event: CallEventBody): void {
    this.#add(event);
    this.trace.emit(event);
  }

  usage(seconds: number): Usage {
    return { ...this.#usage, seconds };
  }

  /** A limit that cost it a call. */
  get limitMet(): FailureCode | undefined {
    return LIMITS.find((code) => this.#limitsMet.has(code));
  }

  #add(event: CallEventBody): void {
    if (event.type === "call.start") return;
    if (event.type === "call.end") addCall(this.#usage, event.usage);
    if (event.type === "call.end" && event.overrun) this.#limitsMet.add("overrun");
    if (event.error && LIMITS.includes(event.error.code)) this.#limitsMet.add(event.error.code);
    if (this.parent) this.parent.#add(event);
  }
}
