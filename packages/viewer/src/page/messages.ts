import type { Attachment, Message, Tool, ToolCall } from "@tl/core";
import type { Passage } from "../list/item.js";
import { opening } from "../text.js";
import type { ToolCallText } from "./answer.js";

export type AnyToolCall = Pick<ToolCall, "name" | "argumentsText"> & { arguments: unknown };

export function toolCallsOf(calls: readonly AnyToolCall[] | undefined): ToolCallText[] | undefined {
  return calls?.map((call) => ({
    name: call.name,
    arguments: call.argumentsText ?? JSON.stringify(call.arguments ?? {}),
  }));
}

/** Only a picture that came as bytes is drawn: a page fetches nothing. */
function dataUrl({ type, data, mediaType = "" }: Attachment): string | undefined {
  const isPicture = type === "image" && /^image\/(png|jpeg|gif|webp)$/.test(mediaType);
  return isPicture && data && !/[^\w+/=\s-]/.test(data) ? `data:${mediaType};base64,${data}` : undefined;
}

function passage(
  label: string,
  text: string,
  attachments: readonly Attachment[] = [],
  mayDraw: (url: string) => boolean,
): Passage {
  const images: string[] = [];
  const named = attachments.flatMap((attachment) => {
    const url = dataUrl(attachment);
    const { type, name, mediaType, data } = attachment;
    // A call's attachments are recorded without their data, which is in the request.
    const why = (data ?? attachment.url) === undefined ? "from the request" : "not shown";
    if (!url || !mayDraw(url))
      return `[${type}, ${why}: ${opening(name ?? attachment.url ?? mediaType ?? "no name", 200)}]`;
    images.push(url);
    return [];
  });
  return { label, text: [text, ...named].filter(Boolean).join("\n"), images: images.length > 0 ? images : undefined };
}

/** A conversation as it is shown, with each tool's result apart from the text that follows it. */
export function passagesOf(messages: readonly Message[], mayDraw: (url: string) => boolean = () => true): Passage[] {
  const names = new Map(messages.flatMap(({ toolCalls = [] }) => toolCalls.map(({ id, name }) => [id, name])));
  return messages.flatMap(({ role, content, attachments, toolCalls, toolResults = [] }) => {
    const results = toolResults.map((result) =>
      passage(
        `${result.isError ? "error" : "result"} of ${names.get(result.id) ?? result.id}`,
        result.content,
        result.attachments,
        mayDraw,
      ),
    );
    const own = { ...passage(role, content, attachments, mayDraw), toolCalls: toolCallsOf(toolCalls) };
    return own.text || own.images || own.toolCalls || results.length === 0 ? [...results, own] : results;
  });
}

/** The tools that a model may call, a line each. */
export function toolsPassage(tools: readonly Tool[] = []): Passage[] {
  const lines = tools.map(({ name, description, parameters }) => {
    const signature = `${name}(${Object.keys(parameters?.properties ?? {}).join(", ")})`;
    return description ? `${signature}: ${opening(description, 300)}` : signature;
  });
  return lines.length > 0 ? [{ label: "Tools", text: lines.join("\n") }] : [];
}
