import type { AnswerForm } from "./field.js";

/** How answers are read and compared in one solve. An answer is always text; a typed one is canonical JSON. */
export interface AnswerRules {
  form: AnswerForm;
  /** The kind was guessed, so an answer that turns out long is kept whole. */
  guessed: boolean;
  /** The answer in its canonical spelling, or what is wrong with it. */
  accept(answer: string): { answer: string } | { problem: string };
  value(answer: string): unknown;
  same: (a: string, b: string) => boolean;
  /** These answers cannot be compared as strings: a model must say which agree. */
  areOpen(answers: readonly string[]): boolean;
  /** Set where tools are declared. Answers that call none vote together, and are compared after that. */
  callsNoTool?: (answer: string) => boolean;
}

export function looksLong(answer: string): boolean {
  return answer.length > 200 || answer.includes("\n");
}
