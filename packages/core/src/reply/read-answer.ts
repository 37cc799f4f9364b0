import { extractAnswer } from "../answer/index.js";
import { findJson } from "./json.js";
import { looksLong, type AnswerRules } from "./rules.js";

export interface FoundAnswer {
  answer: string;
  /** The reply did not mark it as the answer. */
  guessed: boolean;
}

const WORD = /(?<![\\\p{L}])\p{L}{2,}/gu;
const MOST_WORDS_IN_A_VALUE = 3;
const PROSE = /[.!?] \S|[。！？，]|[!?:,]$/u;

function hasFewWords(line: string): boolean {
  return (line.match(WORD)?.length ?? 0) <= MOST_WORDS_IN_A_VALUE;
}

/** A number, name or formula, as opposed to something said. */
function isBareValue(text: string): boolean {
  return !looksLong(text) && !PROSE.test(text) && hasFewWords(text);
}

/** A value on a line of its own, as opposed to the first line of something longer. */
function opensWithValue(section: string, rules: AnswerRules): boolean {
  const [line = ""] = section.split("\n", 1);
  if (section.includes("```") || looksLong(line)) return false;
  if (rules.form.kind !== "short") {
    return line === section ? isBareValue(line) : /^\S{1,30}$/.test(line.trim()) && /\d/.test(line);
  }
  if (line === section) return true;
  if (/^\s*(?:1[.)]|[-*•]) /.test(line)) return false;
  const opensEssay = !/\d/.test(line) && !hasFewWords(line) && section.includes("\n\n") && section.length > 300;
  return !opensEssay;
}

function short(text: string): FoundAnswer | undefined {
  const found = extractAnswer(text);
  return found && { answer: found.answer, guessed: !found.marked };
}

/** Finds the answer in the `section` after its label or, when there is no label, in the `whole` reply. */
export function findAnswer(section: string | undefined, whole: string, rules: AnswerRules): FoundAnswer | undefined {
  const { kind } = rules.form;
  const text = section ?? whole;
  const kept = text ? { answer: text, guessed: section === undefined && kind !== "long" } : undefined;
  if (kind === "long") return kept;
  if (kind === "typed") return kept && { ...kept, answer: JSON.stringify(findJson(text) ?? text) };
  if (section !== undefined) {
    return rules.guessed && !opensWithValue(section, rules) ? kept : short(`Answer: ${section}`);
  }
  const found = short(whole);
  if (kind === "either") {
    const isValue =
      found && (found.guessed ? isBareValue(whole) : isBareValue(found.answer) && !whole.includes("\n\n"));
    return isValue || (!found && !looksLong(whole)) ? found : kept;
  }
  return rules.guessed && found?.guessed !== false && whole.includes("```") ? kept : found;
}
