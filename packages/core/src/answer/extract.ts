import { stripThinking } from "./thinking.js";

/** The answer that a reply commits to, or undefined when it has none. */
export function extractAnswer(reply: string): { answer: string; marked: boolean } | undefined {
  const { text, unfinished } = stripThinking(reply);
  if (unfinished) return undefined;
  const marked = [...text.matchAll(/answer(?: is|\**:)\s*(.+)/gi)].at(-1)?.[1];
  const answer = (marked ?? text.split("\n").at(-1) ?? "").replaceAll("**", "").trim().replace(/\.$/, "");
  return answer ? { answer, marked: marked !== undefined } : undefined;
}
