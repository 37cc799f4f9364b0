import type { Model, ModelRequest } from "@tl/core";
import { digest } from "../hash.js";

// Users' caches and runs are keyed on these fields in this order. Never change the lists.
const V1_REQUEST =
  "callId strategy role question shape sample seed messages sharedChars temperature topP stop jsonSchema".split(" ");
const V1_MESSAGE = ["role", "content"];

/** Fields that do not change the reply. The output cap is stored beside the key, since a reply can be cut to fit. */
const HINTS = ["signal", "maxOutputTokens", "uncapped", "cache"];

const isSet = (value: unknown): boolean =>
  value !== undefined && typeof value !== "function" && !(Array.isArray(value) && value.length === 0);

/** Version 1's fields, then any others that are set. An unknown field counts, since a false hit is a wrong answer. */
function keyed(record: object, v1: readonly string[]): object {
  const fields = new Map(Object.entries(record));
  const later = [...fields.keys()].filter((name) => ![...v1, ...HINTS].includes(name) && isSet(fields.get(name)));
  return Object.fromEntries([...v1, ...later.sort()].map((name) => [name, fields.get(name)]));
}

/** Names a reply by its model and all that the request asks for, sample number and seed included. */
export function requestKey({ id, thinkingTokens }: Model, request: ModelRequest): string {
  const messages = request.messages.map((message) => keyed(message, V1_MESSAGE));
  // In a native turn this is set only when the prompt is being cached.
  const sharedChars = request.native ? 0 : request.sharedChars;
  return digest([id, thinkingTokens, keyed({ ...request, messages, sharedChars }, V1_REQUEST)]);
}
