import { extractAnswer } from "./extract.js";
import { meaningOf } from "./meaning.js";
import { mentions } from "./mention.js";
import { hasSecondThoughts, isCourtesy, sentencesOf } from "./prose.js";
import { agree, isValue, MAX_VALUE_CHARACTERS } from "./reading.js";
import { stripThinking } from "./thinking.js";

const CONCLUDES =
  /^(?:so|therefore|thus|hence|finally|in the end|at the end|that (?:leaves|means)|this means)\b|\b(?:now|left)$/i;
const YEAR = /(?<![\d,.$-])\b(?:1\d|20)\d\d\b(?![,.]\d)/g;

/**
 * Whether a reply, or a bare answer, commits to the gold answer or to one of a list of accepted ones. A gold may be
 * given as data sets store it, such as a worked solution that ends `#### 84`. Unlike `sameAnswer`, this finds a text
 * gold inside a sentence.
 */
export function gradeReply(reply: string, gold: string | readonly string[]): boolean {
  const golds = [gold].flat().map(goldAnswer).filter(Boolean);
  if (golds.includes(reply.trim())) return true;
  const found = extractAnswer(reply);
  if (!found) return false;

  const meaning = meaningOf(found.answer);
  const opening = found.marked ? [] : openingOf(reply, found.answer);
  const sentences = [...opening, found.answer].filter((sentence) => sentence.length <= MAX_VALUE_CHARACTERS);
  // A number in the opening is usually a premise, so it counts only when the closing sentence offers no other.
  const stated =
    opening[0] && !/\d/.test(found.answer) && meaning.every(({ kind }) => kind !== "number")
      ? meaningOf(opening[0])
      : [];
  return golds.some((one) => {
    const wanted = meaningOf(one);
    if (agree(meaning, wanted)) return true;
    if (!isValue(wanted)) return sentences.some((sentence) => mentions(sentence, one));
    return agree(stated, wanted) || isOnlyYear(one, sentences[0] ?? "");
  });
}

function goldAnswer(gold: string): string {
  const found = extractAnswer(gold);
  return found?.marked ? found.answer : gold.trim();
}

/** A reply that recalls a fact gives it first and then adds background; one that reasons gives it last. */
function openingOf(reply: string, closing: string): string[] {
  const { text } = stripThinking(reply);
  const reasons = CONCLUDES.test(closing) || text.includes("=") || hasSecondThoughts(text) || isCourtesy(text);
  return reasons ? [] : sentencesOf(text).slice(0, 2);
}

function isOnlyYear(gold: string, sentence: string): boolean {
  const [year, ...others] = sentence.match(YEAR) ?? [];
  return (
    year === gold &&
    others.length === 0 &&
    new RegExp(String.raw`(?:\bin|[A-Z][a-z]+(?: \d\d?,)?) ${year}`).test(sentence) &&
    mentions(sentence, gold)
  );
}
