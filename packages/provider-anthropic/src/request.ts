import type {
  MessageCreateParamsBase,
  MessageParam,
  TextBlockParam,
} from "@anthropic-ai/sdk/resources/messages/messages";
import type { ModelRequest } from "@tl/core";
import { splitAtSharedPrefix, strictSchema } from "@tl/core/provider";
import type { Thinking } from "./thinking.js";

// A plain request is silent until it is complete, and a longer reply could outlast the idle timeout.
const STREAM_ABOVE_TOKENS = 8192;

function cached(shared: string, rest: string): TextBlockParam[] {
  const head: TextBlockParam = { type: "text", text: shared, cache_control: { type: "ephemeral" } };
  return rest ? [head, { type: "text", text: rest }] : [head];
}

/** Temperature and top-p are never sent: this version of the API rejects them. */
export function toParams(model: string, request: ModelRequest, thinking: Thinking): MessageCreateParamsBase {
  const prefix = splitAtSharedPrefix(request);
  const messages: MessageParam[] = [];
  let system: MessageCreateParamsBase["system"];
  for (const [index, message] of request.messages.entries()) {
    const content = index === prefix?.index ? cached(prefix.shared, prefix.rest) : message.content;
    if (message.role === "system") system = content;
    else messages.push({ role: message.role, content });
  }
  const { effort } = thinking;
  const schema = strictSchema(request.jsonSchema, { optionalProperties: true });
  // The API rejects a stop sequence that is only white space.
  const stop = request.stop?.filter((sequence) => sequence.trim());
  return {
    model,
    system,
    messages,
    max_tokens: request.maxOutputTokens,
    thinking: thinking.config(request.maxOutputTokens),
    output_config: (effort ?? schema) && { effort, format: schema && { type: "json_schema", schema } },
    stop_sequences: stop?.length ? stop : undefined,
    stream: request.maxOutputTokens > STREAM_ABOVE_TOKENS || undefined,
  };
}
