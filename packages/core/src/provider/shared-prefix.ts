import type { Message, ModelRequest } from "../model/model.js";

// About 512 tokens of prose, the shortest prefix that any hosted model caches.
const MIN_CACHED_CHARS = 2048;

/** Where a cache breakpoint goes: in message `index`, between `shared` and `rest`. */
export interface SharedPrefix {
  index: number;
  shared: string;
  /** Empty when the breakpoint ends the message. */
  rest: string;
}

function cut({ content }: Message, index: number, at: number): SharedPrefix {
  // Providers reject a blank block, and half of a surrogate pair.
  const end = /[\uD800-\uDBFF]/.test(content.charAt(at - 1)) ? at + 1 : at;
  const rest = content.slice(end);
  return rest.trim() ? { index, shared: content.slice(0, end), rest } : { index, shared: content, rest: "" };
}

/** Finds the end of the text that other calls repeat. Undefined when it is too short to be cached. */
export function splitAtSharedPrefix({ messages, sharedChars }: ModelRequest): SharedPrefix | undefined {
  if (sharedChars < MIN_CACHED_CHARS) return undefined;
  let left = sharedChars;
  let found: SharedPrefix | undefined;
  for (const [index, message] of messages.entries()) {
    if (left <= 0) break;
    if (message.content.slice(0, left).trim()) found = cut(message, index, left);
    left -= message.content.length;
  }
  return found;
}
