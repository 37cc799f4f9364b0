import type { Attachment } from "../model/message.js";
import type { ModelRequest } from "../model/model.js";
import { type SharedPrefix, splitAtSharedPrefix } from "./shared-prefix.js";

/** `marked` is set on the part that ends the shared prefix. */
export type ContentPart = ({ text: string } | { attachment: Attachment }) & { marked?: boolean };

/** A text and its attachments, in order. With `markAt`, a part ends after that many characters, and is marked. */
export function contentParts(text: string, attachments: readonly Attachment[] = [], markAt?: number): ContentPart[] {
  const parts: ContentPart[] = [];
  let from = 0;
  const textUpTo = (to: number): void => {
    const piece = text.slice(from, to);
    // Providers reject a blank block, so white space goes with the next text.
    if (!piece.trim()) return;
    parts.push({ text: piece });
    from = to;
  };
  const stops = [
    ...attachments.map((attachment) => ({ at: attachment.at ?? 0, attachment })),
    ...(markAt === undefined ? [] : [{ at: markAt, attachment: undefined }]),
  ].sort((a, b) => a.at - b.at);
  for (const { at, attachment } of stops) {
    textUpTo(at);
    const last = parts.at(-1);
    if (attachment) parts.push({ attachment });
    else if (last) last.marked = true;
  }
  textUpTo(text.length);
  return parts;
}

/** Where to mark the shared prefix. Nowhere if a write would not pay, or if the caller placed marks of their own. */
export function cacheBreakpoint(request: ModelRequest): SharedPrefix | undefined {
  if (request.cache === "none") return undefined;
  const prefix = splitAtSharedPrefix(request);
  const marked = (each: { cache?: unknown }): boolean => each.cache !== undefined;
  return prefix && !request.messages.some(marked) && !request.tools?.some(marked) ? prefix : undefined;
}
