import { messageOf } from "../usage-error.js";
import type { EventBody, TraceEvent } from "./events.js";

export class Recorder {
  readonly events: TraceEvent[] = [];
  readonly warnings: string[] = [];
  readonly started = performance.now();
  readonly #solveId = crypto.randomUUID();
  #listenerFailed = false;

  constructor(private readonly listener?: (event: TraceEvent) => void) {}

  emit(body: EventBody): void {
    const atMs = Math.round((performance.now() - this.started) * 10) / 10;
    const event = { ...body, solveId: this.#solveId, atMs };
    this.events.push(event);
    try {
      this.listener?.(event);
    } catch (error) {
      // A broken progress display must not lose an answer that was paid for.
      if (this.#listenerFailed) return;
      this.#listenerFailed = true;
      this.warn(`onEvent threw: ${messageOf(error)}`);
    }
  }

  warn(message: string): void {
    this.warnings.push(message);
    this.emit({ type: "warning", id: "solve", message });
  }
}
