import type { Attachment, Message, ModelRequest } from "@tl/core";
import { cacheBreakpoint, contentParts, turnReader } from "@tl/core/provider";
import { z } from "zod";
import { BREAKPOINT, OPENAI_DIALECT } from "./models.js";
import { argumentsTextOf, type Body, formatOf, NO_PARAMETERS, resultText, urlOf } from "./wire.js";

const readTurn = turnReader(
  z.union([
    // Without its content an item refers to one that OpenAI has stored, whose size nobody here knows.
    z.object({
      type: z.literal("reasoning"),
      id: z.string().optional(),
      summary: z.array(z.object({ type: z.literal("summary_text"), text: z.string() })),
      encrypted_content: z.string().min(1),
    }),
    z.object({ role: z.literal("assistant"), phase: z.literal("commentary"), content: z.string() }),
  ]),
  z.object({ phase: z.string() }),
);

function attachmentPart(attachment: Attachment): object {
  const { type, url, name = "document.pdf", detail = "auto" } = attachment;
  if (type === "image") return { type: "input_image", image_url: urlOf(attachment), detail };
  return url
    ? { type: "input_file", file_url: url }
    : { type: "input_file", filename: name, file_data: urlOf(attachment) };
}

function contentOf(text: string, attachments: readonly Attachment[] | undefined, markAt?: number): unknown {
  const parts = attachments?.length || markAt !== undefined ? contentParts(text, attachments, markAt) : [];
  if (parts.length === 0) return text;
  return parts.map((part) => ({
    ...("text" in part ? { type: "input_text", text: part.text } : attachmentPart(part.attachment)),
    ...(part.marked && BREAKPOINT),
  }));
}

function assistantItems(message: Message, modelId: string): object[] {
  return readTurn(message, modelId).map((part) => {
    if ("own" in part) return part.own;
    if ("text" in part) return { role: "assistant", content: part.text, ...part.extra };
    const { call } = part;
    return { type: "function_call", call_id: call.id, name: call.name, arguments: argumentsTextOf(call) };
  });
}

function inputOf(request: ModelRequest, modelId: string, marksCache: boolean): object[] {
  const prefix = marksCache ? cacheBreakpoint(request) : undefined;
  return request.messages.flatMap((message, index) => {
    const { role, content, attachments, toolResults = [], cache } = message;
    // An assistant's text takes no breakpoint.
    if (role === "assistant") return assistantItems(message, modelId);
    const markAt = index === prefix?.index ? prefix.shared.length : marksCache && cache ? Infinity : undefined;
    const more = content !== "" || Boolean(attachments?.length) || toolResults.length === 0;
    const outputs = toolResults.map((result, i) => ({
      type: "function_call_output",
      call_id: result.id,
      output: contentOf(
        resultText(result),
        result.attachments,
        !more && i === toolResults.length - 1 ? markAt : undefined,
      ),
    }));
    return more ? [...outputs, { role, content: contentOf(content, attachments, markAt) }] : outputs;
  });
}

/** The fields that make up a response's input, and so also a request to count it. */
export function responsesInput(request: ModelRequest, modelId: string, marksCache: boolean): Body {
  const { tools, toolChoice, settings } = request;
  const schema = formatOf(request, OPENAI_DIALECT);
  const format =
    schema === "json"
      ? { type: "json_object" }
      : schema && { type: "json_schema", ...schema, strict: schema.strict ?? false };
  return {
    input: inputOf(request, modelId, marksCache),
    text: (format ?? settings?.verbosity) && { format, verbosity: settings?.verbosity },
    ...(tools?.length && {
      // Here a tool is strict unless it says otherwise, which would make its optional arguments required.
      tools: tools.map(({ name, description, parameters = NO_PARAMETERS, strict = false }) => ({
        type: "function",
        name,
        description,
        parameters,
        strict,
      })),
      tool_choice: typeof toolChoice === "object" ? { type: "function", name: toolChoice.name } : toolChoice,
      parallel_tool_calls: request.parallelToolCalls,
    }),
  };
}
