import type { Choice } from "@tl/wire";

/** A loop can mix models, so no one tokenizer is right. */
const CHARS_PER_TOKEN = 4;
const LONGEST_WORD = 16;

/** A common word is one token whatever its length, so a cut spares the rest of a word: `positive` fits in one. */
function charsWithin(answer: string, tokens: number): number {
  const chars = tokens * CHARS_PER_TOKEN;
  const [word = " "] = /^[a-z]+/i.exec(answer.slice(chars - 1, chars + LONGEST_WORD)) ?? [];
  return chars + word.length - 1;
}

/** Ends an answer where the provider would have, had the caller's stop sequences and output cap reached it. */
export function cut(
  answer: string,
  stop: readonly string[] = [],
  maxTokens = Infinity,
): Pick<Choice, "text" | "truncated" | "stopSequence"> {
  const room = charsWithin(answer, maxTokens);
  const [first] = stop
    .map((sequence) => ({ sequence, at: answer.indexOf(sequence) }))
    .filter(({ at }) => at >= 0 && at <= room)
    .sort((a, b) => a.at - b.at);
  if (first) return { text: answer.slice(0, first.at), truncated: false, stopSequence: first.sequence };
  if (answer.length <= room) return { text: answer, truncated: false };
  // A cut can fall inside a surrogate pair.
  return { text: answer.slice(0, room).replace(/\p{Surrogate}$/u, ""), truncated: true };
}
