import { sameAnswer } from "./compare.js";
import { extractAnswer } from "./extract.js";

/** Whether a reply, or a bare answer, commits to the gold answer or one of its aliases. */
export function gradeReply(reply: string, gold: string | readonly string[]): boolean {
  const found = extractAnswer(reply);
  return found !== undefined && [gold].flat().some((one) => sameAnswer(found.answer, one));
}
