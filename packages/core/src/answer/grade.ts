import { extractAnswer } from "./extract.js";
import { meaningOf } from "./meaning.js";
import { mentions } from "./mention.js";
import { sentencesOf } from "./prose.js";
import { agree, isValue } from "./reading.js";
import { stripThinking } from "./thinking.js";

export function gradeReply(reply: string, gold: string | readonly string[]): boolean {
  const golds = [gold].flat().map(goldAnswer).filter(Boolean);
  if (golds.includes(reply.trim())) return true;
  const found = extractAnswer(reply);
  if (!found) return false;
  const meaning = meaningOf(found.answer);
  const passage = found.marked ? [found.answer] : [...sentencesOf(stripThinking(reply).text).slice(0, 1), found.answer];
  return golds.some((one) => {
    const wanted = meaningOf(one);
    return agree(meaning, wanted) || (!isValue(wanted) && passage.some((s) => mentions(s, one)));
  });
}

function goldAnswer(gold: string): string {
  const found = extractAnswer(gold);
  return found?.marked ? found.answer : gold.trim();
}
