import {
  type Attributes,
  type Context,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
  type Tracer,
} from "@opentelemetry/api";
import type { EventOf, Failure, TraceEvent } from "@tl/core";
import { attributesOf, modelOf } from "./attributes.js";
import { contentOf } from "./content.js";

// Stopping early is the loop working as it should.
const NOT_ERRORS = ["cancelled", "aborted"];

/** The open spans of one solve. */
export class SolveSpans {
  readonly #open = new Map<string, Span>();
  readonly #epochMs: number;
  #nowMs: number;

  constructor(
    private readonly tracer: Tracer,
    private readonly caller: Context,
    start: EventOf<"solve.start">,
    private readonly captureContent: boolean,
  ) {
    this.#nowMs = Date.parse(start.startedAt);
    this.#epochMs = this.#nowMs - start.atMs;
    this.#start(start, "invoke_agent thinking-loop");
  }

  add(event: TraceEvent): void {
    this.#nowMs = this.#epochMs + event.atMs;
    switch (event.type) {
      case "stage.start":
        return this.#start(event, "stage");
      case "strategy.start":
        return this.#start(event, `strategy ${event.strategy}`);
      case "call.start":
        return this.#start(event, `chat ${modelOf(event.model).name}`, SpanKind.CLIENT);
      case "call.end":
        return this.#end(event, event.error);
      case "strategy.end":
        return this.#end(event, event.answer === null ? event.error : undefined);
      case "stage.end":
        return this.#end(event);
      case "solve.end":
        this.#end(event, event.result?.error);
        return this.endAll();
      case "call.read":
        return event.ok ? undefined : this.#note(event, event.parent, "tl.call.unreadable");
      case "call.refused":
      case "observation":
        return this.#note(event, event.parent);
      case "note":
      case "offer":
      case "warning":
        return this.#note(event, event.id);
    }
  }

  /** Ends whatever the trace left open, at the time of its last event. */
  endAll(): void {
    for (const span of this.#open.values()) span.setAttribute("tl.unfinished", true).end(this.#nowMs);
    this.#open.clear();
  }

  #describe(event: TraceEvent): Attributes {
    return this.captureContent ? { ...attributesOf(event), ...contentOf(event) } : attributesOf(event);
  }

  #spanOrRoot(id: string): Span | undefined {
    return this.#open.get(id) ?? this.#open.get("solve");
  }

  #start(event: TraceEvent, name: string, kind = SpanKind.INTERNAL): void {
    const parent = "parent" in event ? this.#spanOrRoot(event.parent) : undefined;
    const options = { kind, startTime: this.#nowMs, attributes: { "tl.id": event.id, ...this.#describe(event) } };
    this.#open.set(
      keyOf(event),
      this.tracer.startSpan(name, options, parent ? trace.setSpan(this.caller, parent) : this.caller),
    );
  }

  #end(event: TraceEvent, error?: Failure): void {
    const span = this.#open.get(keyOf(event));
    if (!span) return;
    this.#open.delete(keyOf(event));
    span.setAttributes(this.#describe(event));
    if (error && !NOT_ERRORS.includes(error.code)) {
      span.setAttribute("error.type", error.code);
      span.setStatus({ code: SpanStatusCode.ERROR, message: this.captureContent ? error.message : error.code });
    }
    span.end(this.#nowMs);
  }

  #note(event: TraceEvent, spanId: string, name = `tl.${event.type}`): void {
    this.#spanOrRoot(spanId)?.addEvent(name, this.#describe(event), this.#nowMs);
  }
}

/** Retries and failovers share their call's id, and each is a span of its own. */
function keyOf(event: TraceEvent): string {
  return "attempt" in event ? `${event.id}\n${event.attempt}` : event.id;
}
