import { messages } from "@tl/wire";
import type { Context } from "hono";
import { protocolOf } from "./errors.js";

/** A loop, as the caller's vendor describes a model. */
export function modelEntry(c: Context, id: string, created: Date): object {
  return protocolOf(c) === messages
    ? { id, type: "model", display_name: id, created_at: created.toISOString() }
    : { id, object: "model", created: Math.floor(created.getTime() / 1000), owned_by: "tl" };
}

export function modelList(c: Context, ids: readonly string[], created: Date): object {
  const data = ids.map((id) => modelEntry(c, id, created));
  return protocolOf(c) === messages
    ? { data, has_more: false, first_id: ids[0], last_id: ids.at(-1) }
    : { object: "list", data };
}
