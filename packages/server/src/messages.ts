import type { Message } from "@tl/core";
import { z } from "zod";

export const NO_TOOLS = "a loop cannot call tools. Send requests that need them straight to your provider";

const partSchema = z
  .object({ type: z.string(), text: z.string().optional(), refusal: z.string().optional() })
  .refine(({ type }) => type === "text" || type === "refusal", "a loop reads text only, not images, audio or files")
  .transform(({ text, refusal }) => text ?? refusal)
  .pipe(z.string("the part has no text"));

/** Other keys pass, since clients send back the whole message that they were given. */
const messageSchema = z.object({
  role: z.enum(["system", "developer", "user", "assistant"], {
    error: ({ input }) => (input === "tool" || input === "function" ? NO_TOOLS : undefined),
  }),
  content: z.preprocess(
    (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? [])),
    z.array(partSchema, "expected text, or a list of text parts"),
  ),
  name: z.string().nullish(),
  refusal: z.string().nullish(),
  tool_calls: z.array(z.unknown()).max(0, NO_TOOLS).nullish(),
  function_call: z.null(NO_TOOLS).optional(),
  audio: z.null("a loop reads text only, not audio").optional(),
});

export const messagesSchema = z
  .array(z.unknown())
  .min(1, "give at least one message")
  .max(10_000)
  .pipe(z.array(messageSchema));

export function toMessages(messages: z.output<typeof messagesSchema>): Message[] {
  return messages.map(({ role, content, refusal }) => ({
    role: role === "developer" ? "system" : role,
    content: content.join("\n") || (refusal ?? ""),
  }));
}
