import type { Attachment, Message, ModelRequest } from "@tl/core";
import { cacheBreakpoint, contentParts, turnReader } from "@tl/core/provider";
import { z } from "zod";
import { argumentsTextOf, resultText, urlOf } from "./wire.js";

/** The fields that make a content part a cache breakpoint. */
export type Mark = (cache: NonNullable<Message["cache"]>) => object;

/** What servers want back with a tool call: DeepSeek its thinking, OpenRouter the details of it, Gemini a signature. */
const readTurn = turnReader(
  z.object({ reasoning_content: z.string().optional(), reasoning_details: z.array(z.looseObject({})).optional() }),
  z.object({ google: z.object({ thought_signature: z.string() }) }),
);

function attachmentPart(attachment: Attachment): object {
  const { type, name = "document.pdf", detail } = attachment;
  if (type === "pdf") return { type: "file", file: { filename: name, file_data: urlOf(attachment) } };
  return { type: "image_url", image_url: { url: urlOf(attachment), detail } };
}

function contentOf(text: string, attachments?: readonly Attachment[], mark?: object, markAt = Infinity): unknown {
  const parts = attachments?.length || mark ? contentParts(text, attachments, mark && markAt) : [];
  if (parts.length === 0) return text;
  return parts.map((part) => ({
    ...("text" in part ? { type: "text", text: part.text } : attachmentPart(part.attachment)),
    ...(part.marked && mark),
  }));
}

function assistantMessage(message: Message, modelId: string, content: unknown): object {
  const parts = readTurn(message, modelId);
  const calls = parts
    .filter((part) => "call" in part)
    .map(({ call, extra }) => ({
      id: call.id,
      type: "function",
      function: { name: call.name, arguments: argumentsTextOf(call) },
      extra_content: extra,
    }));
  return {
    role: "assistant",
    name: message.name,
    content: calls.length > 0 && !message.content ? null : content,
    tool_calls: calls.length > 0 ? calls : undefined,
    ...parts.find((part) => "own" in part)?.own,
  };
}

/** `mark` is given for a server that caches only what it is told to. */
export function chatMessages(request: ModelRequest, modelId: string, mark?: Mark): object[] {
  const prefix = mark && cacheBreakpoint(request);
  return request.messages.flatMap((message, index): object[] => {
    const { role, name, content: text, toolResults, cache } = message;
    const markAt = index === prefix?.index ? prefix.shared.length : undefined;
    const marked = cache || markAt !== undefined ? mark?.(cache ?? {}) : undefined;
    if (!toolResults?.length) {
      const content = contentOf(text, message.attachments, marked, markAt);
      return [
        message.toolCalls || message.state ? assistantMessage(message, modelId, content) : { role, name, content },
      ];
    }
    // A tool message holds only text, so what the tools showed follows as the user's.
    const shown = toolResults.flatMap((result) => result.attachments ?? []).map((each) => ({ ...each, at: 0 }));
    const attachments = [...shown, ...(message.attachments ?? [])];
    const more = text !== "" || attachments.length > 0;
    const results = toolResults.map((result, i) => ({
      role: "tool",
      tool_call_id: result.id,
      content: contentOf(resultText(result), [], !more && i === toolResults.length - 1 ? marked : undefined),
    }));
    return more ? [...results, { role, name, content: contentOf(text, attachments, marked, markAt) }] : results;
  });
}
