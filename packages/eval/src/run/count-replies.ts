import type { Trace } from "@tl/core";
import type { Replies } from "../store/records.js";

/** Every reply counts, so one that is asked for again and then read is one unreadable of two. */
export function countReplies({ events }: Trace): Replies {
  const replies = { total: 0, unreadable: 0, cutOff: 0, guessed: 0 };
  const outOfRoom = new Set<string>();
  for (const event of events) {
    if (event.type === "call.end" && event.reply?.stopReason === "length") outOfRoom.add(event.id);
    if (event.type !== "call.read") continue;
    replies.total++;
    if (!event.ok) replies[outOfRoom.has(event.id) ? "cutOff" : "unreadable"]++;
    else if (event.guessed) replies.guessed++;
  }
  return replies;
}
