import type {
  CacheControlEphemeral,
  ContentBlockParam,
  DocumentBlockParam,
  ImageBlockParam,
  MessageCreateParamsBase,
  MessageParam,
  TextBlockParam,
} from "@anthropic-ai/sdk/resources/messages/messages";
import type { Attachment, Message, ModelRequest } from "@tl/core";
import { cacheBreakpoint, contentParts, exactArguments, turnReader } from "@tl/core/provider";
import { z } from "zod";

export const signedThinking = z.union([
  z.object({ type: z.literal("thinking"), thinking: z.string(), signature: z.string().min(1) }),
  z.object({ type: z.literal("redacted_thinking"), data: z.string() }),
]);
const readTurn = turnReader(signedThinking, z.never());

export function cacheControl({ ttl }: NonNullable<Message["cache"]> = {}): CacheControlEphemeral {
  return { type: "ephemeral", ttl };
}

function attachmentBlock({ type, url, data = "", mediaType, name }: Attachment): ImageBlockParam | DocumentBlockParam {
  const linked = url === undefined ? undefined : ({ type: "url", url } as const);
  if (type === "image")
    return { type, source: linked ?? { type: "base64", media_type: mediaType as "image/png", data } };
  return { type: "document", title: name, source: linked ?? { type: "base64", media_type: "application/pdf", data } };
}

type Block = TextBlockParam | ImageBlockParam | DocumentBlockParam;

function blocksOf(text: string, attachments?: readonly Attachment[], markAt?: number): Block[] {
  return contentParts(text, attachments, markAt).map((part) => ({
    ...("text" in part ? { type: "text" as const, text: part.text } : attachmentBlock(part.attachment)),
    ...(part.marked && { cache_control: cacheControl() }),
  }));
}

/** Another model of a cascade may have given an id with characters that Anthropic rejects. */
function plainId(id: string): string {
  return id.replace(/[^\w-]/g, (character) => `_${character.charCodeAt(0)}_`);
}

function turnBlocks(message: Message, id: string, markAt?: number): ContentBlockParam[] {
  if (message.toolCalls || message.state) {
    return readTurn(message, id).flatMap((part): ContentBlockParam[] => {
      if ("own" in part) return [part.own];
      if ("text" in part) return blocksOf(part.text);
      return [{ type: "tool_use", id: plainId(part.call.id), name: part.call.name, input: exactArguments(part.call) }];
    });
  }
  const results = (message.toolResults ?? []).map(({ id: callId, content, attachments, isError }) => ({
    type: "tool_result" as const,
    tool_use_id: plainId(callId),
    content: attachments?.length ? blocksOf(content, attachments) : content,
    is_error: isError,
  }));
  return [...results, ...blocksOf(message.content, message.attachments, markAt)];
}

function contentOf(message: Message, id: string, markAt?: number): MessageParam["content"] {
  const { attachments, toolCalls, toolResults, state, cache } = message;
  if (!attachments && !toolCalls && !toolResults && !state && !cache && markAt === undefined) return message.content;
  const blocks = turnBlocks(message, id, markAt);
  // Thinking takes no mark.
  const last = blocks.findLast(({ type }) => !type.endsWith("thinking"));
  if (last && cache) Object.assign(last, { cache_control: cacheControl(cache) });
  return blocks;
}

export function toMessages(request: ModelRequest, id: string): Pick<MessageCreateParamsBase, "system" | "messages"> {
  const prefix = cacheBreakpoint(request);
  const messages: MessageParam[] = [];
  let system: MessageCreateParamsBase["system"];
  for (const [index, message] of request.messages.entries()) {
    const content = contentOf(message, id, index === prefix?.index ? prefix.shared.length : undefined);
    if (message.role !== "system") messages.push({ role: message.role, content });
    else system = system ? [...asBlocks(system), ...asBlocks(content as typeof system)] : (content as typeof system);
  }
  return { system, messages };
}

export function asBlocks<Given>(content: string | Given[] = []): (Given | TextBlockParam)[] {
  return typeof content !== "string" ? content : content ? [{ type: "text", text: content }] : [];
}
