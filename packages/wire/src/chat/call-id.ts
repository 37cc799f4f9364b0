import type { Message } from "@tl/core";
import { MARK, pack, unpack } from "../carried.js";

// Chat Completions has no field for a provider's state, and a call's id is the one thing that every client sends back.

export function joinCallId(id: string, state: Message["state"]): string {
  return state ? `${id}__${pack({ state })}` : id;
}

export function splitCallId(joined: string): { id: string; state?: Message["state"] } {
  const at = joined.indexOf(`__${MARK}`);
  return at < 0 ? { id: joined } : { id: joined.slice(0, at), state: unpack(joined.slice(at + 2))?.state };
}
