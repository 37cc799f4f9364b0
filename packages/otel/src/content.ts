import type { Attributes } from "@opentelemetry/api";
import type { Message, ModelReply, TraceEvent } from "@tl/core";
import { FINISH_REASONS } from "./attributes.js";

function input(messages: readonly Message[]): Attributes {
  const chat = messages.map(({ role, content }) => ({ role, parts: [{ type: "text", content }] }));
  return { "gen_ai.input.messages": JSON.stringify(chat) };
}

function output({ text, reasoning, stopReason }: Omit<ModelReply, "usage">): Attributes {
  const parts = [...(reasoning ? [{ type: "reasoning", content: reasoning }] : []), { type: "text", content: text }];
  return {
    "gen_ai.output.messages": JSON.stringify([{ role: "assistant", parts, finish_reason: FINISH_REASONS[stopReason] }]),
  };
}

/** Everything that can quote the user or the model. It is recorded only with `captureContent`. */
export function contentOf(event: TraceEvent): Attributes {
  switch (event.type) {
    case "solve.start":
    case "call.start":
      return input(event.messages);
    case "call.end":
      return event.reply ? output(event.reply) : {};
    case "solve.end":
      return event.result?.answer == null
        ? {}
        : output({ text: event.result.answer, reasoning: event.result.reasoning, stopReason: "done" });
    case "strategy.end":
    case "offer":
      return event.answer === null ? {} : { "tl.answer": event.answer };
    case "note":
      return event.thought.text ? { "tl.thought.text": event.thought.text } : {};
    case "call.read":
      return { "tl.message": event.problem };
    case "call.refused":
      return { "tl.message": event.error.message };
    case "warning":
      return { "tl.message": event.message };
    default:
      return {};
  }
}
