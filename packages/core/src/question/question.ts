import { z } from "zod";
import type { Message } from "../model/model.js";
import { checked, UsageError } from "../usage-error.js";

/** About two million tokens of prose: more than any model takes. */
const MAX_CHARS = 8_000_000;
const MAX_MESSAGES = 10_000;

export interface Question {
  /** The last user message. */
  text: string;
  /** What every call begins with: the system prompt, earlier turns, the context and the question. */
  messages: Message[];
  chars: number;
}

const messagesSchema = z
  .array(z.object({ role: z.enum(["system", "user", "assistant"]), content: z.string() }))
  .max(MAX_MESSAGES);

export function toMessages(input: string | readonly Message[]): Message[] {
  return typeof input === "string" ? [{ role: "user", content: input }] : checked(messagesSchema, input, "messages");
}

/** System messages move to the front and neighbours with one role join, as every provider accepts that. */
function merged(messages: readonly Message[]): Message[] {
  const isSystem = ({ role }: Message): boolean => role === "system";
  const result: Message[] = [];
  for (const { role, content } of [...messages.filter(isSystem), ...messages.filter((m) => !isSystem(m))]) {
    if (content === "") continue;
    const last = result.at(-1);
    if (last?.role === role) last.content += `\n\n${content}`;
    else result.push({ role, content });
  }
  return result;
}

export function readQuestion(given: readonly Message[], system = "", context = ""): Question {
  const last = given.findLastIndex(({ role }) => role !== "system");
  const asked = given[last];
  if (given.length > 0 && asked?.role !== "user") throw new UsageError("The last message must be the user's question.");
  if (!asked?.content.trim()) throw new UsageError("The question is empty. Give one to solve.", { code: "question" });
  const messages = merged([
    { role: "system", content: system },
    ...given.toSpliced(last, 0, { role: "user", content: context }),
  ]);
  const chars = messages.reduce((sum, { content }) => sum + content.length, 0);
  if (chars > MAX_CHARS) {
    throw new UsageError(
      `The question and its context have ${chars} characters; the limit is ${MAX_CHARS}. Shorten them.`,
      {
        code: "question",
      },
    );
  }
  return { text: asked.content, messages, chars };
}

/** The question, then a strategy's earlier turns, then its request. The shared part comes first so that it caches. */
export function conversation(
  question: Question,
  request: string,
  { system = "", history = [] }: { system?: string; history?: readonly Message[] },
): { messages: Message[]; sharedChars: number } {
  const added: Message[] = [{ role: "system", content: system }, ...history, { role: "user", content: request }];
  const messages = merged([...question.messages, ...added]);
  const [first] = question.messages;
  if (!added.some(({ role, content }) => role === "system" && content))
    return { messages, sharedChars: question.chars };
  return { messages, sharedChars: first?.role === "system" ? first.content.length : 0 };
}
