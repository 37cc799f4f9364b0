import { extractAnswer } from "../answer/index.js";
import { looksLong } from "../question/answer-kind.js";
import type { AnswerRules } from "../question/answer-rules.js";
import { findJson } from "./json.js";

export interface FoundAnswer {
  answer: string;
  /** The reply did not mark it as the answer. */
  guessed: boolean;
}

/** A value on a line of its own, as opposed to the first line of something longer. */
function opensWithValue(section: string, rules: AnswerRules): boolean {
  const [line = ""] = section.split("\n", 1);
  if (section.includes("```") || looksLong(line)) return false;
  if (rules.form.kind === "short") return !/^\s*(?:1[.)]|[-*•]) /.test(line) || !looksLong(section);
  return line === section || (/^\S{1,30}$/.test(line.trim()) && /\d/.test(line));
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
  if (found && !found.guessed && (kind !== "either" || !whole.includes("\n\n"))) return found;
  const mayBeLong = kind === "either" ? looksLong(whole) : rules.guessed && whole.includes("```");
  return mayBeLong ? kept : found;
}
