import type { JsonSchema, ModelRequest } from "@tl/core";
import { splitAtSharedPrefix } from "@tl/core/provider";

/** Looser than the SDK's type, since every server adds fields of its own. */
export type Body = Record<string, unknown> & { stream?: boolean };

/** The messages, with `mark` added to a text part that ends where the shared prefix does. */
export function markedMessages(request: ModelRequest, mark: object, type = "text"): readonly object[] {
  const prefix = splitAtSharedPrefix(request);
  if (!prefix) return request.messages;
  const content = [{ type, text: prefix.shared, ...mark }, ...(prefix.rest ? [{ type, text: prefix.rest }] : [])];
  return request.messages.map((message, index) => (index === prefix.index ? { role: message.role, content } : message));
}

export function sampling({ temperature, topP, stop }: ModelRequest): Body {
  // OpenAI takes four stop sequences at most.
  return { temperature, top_p: topP, stop: stop?.length ? stop.slice(0, 4) : undefined };
}

export function responseFormat(schema: JsonSchema | undefined): object | undefined {
  return schema && { type: "json_schema", json_schema: { name: "reply", strict: true, schema } };
}

export const STREAMING: Body = { stream: true, stream_options: { include_usage: true } };
