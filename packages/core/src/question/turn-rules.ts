import { extractAnswer, markedAnswer } from "../answer/extract.js";
import { findJson, stringifyJson, stripThinking } from "../answer/index.js";
import type { ToolUse } from "../model/message.js";
import type { ModelReply } from "../model/model.js";
import { comparedPart } from "../reply/read-answer.js";
import { looksLong } from "../reply/rules.js";
import { answerRules, type AnswerOptions, type AnswerRules } from "./answer-rules.js";
import type { Turn } from "./draft.js";
import { toolUseOf } from "./question.js";
import { CALLS, callsCommitment, callsProblem } from "./tool-calls.js";

export interface TurnRules extends AnswerRules {
  toolUse?: ToolUse;
}

const isCalls = (answer: string): boolean => answer.startsWith(CALLS);

/** Text must not pass for calls, whatever a model writes. */
export const textCommitment = (text: string): string => (isCalls(text) ? ` ${text}` : text);

const MOST_WORDS_IN_A_VALUE = 5;
const SENTENCE_END = /[!?。！？]/;

/** No prompt has asked for a bare value, so even one short sentence is worded in too many ways to compare. */
function isSentence(text: string): boolean {
  if (looksLong(text)) return true;
  const words = text.match(/(?<![\\\p{L}])\p{L}{2,}/gu)?.length ?? 0;
  return words > MOST_WORDS_IN_A_VALUE || (words > 0 && SENTENCE_END.test(text.slice(-1)));
}

/** How replies are compared in a loop that has tools or sends the caller's turn as it is. */
export function turnRules(question: string, options: AnswerOptions & Partial<ToolUse>): TurnRules {
  const text = answerRules(question, options);
  const toolUse = toolUseOf(options);
  const mayBeProse = text.guessed && text.form.kind !== "short" && !options.sameAnswer;
  return {
    ...text,
    toolUse,
    callsNoTool: toolUse && ((answer) => !isCalls(answer)),
    value: (answer) => (isCalls(answer) ? undefined : text.value(answer)),
    warning: (answer) => (isCalls(answer) ? undefined : text.warning?.(answer)),
    same(a, b) {
      if (a === b || isCalls(a) || isCalls(b)) return a === b;
      // An invalid reply is kept as it was written, and a typed comparison cannot read that.
      const isValid = (answer: string): boolean => text.form.kind !== "typed" || "answer" in text.accept(answer);
      return isValid(a) && isValid(b) && text.same(a, b);
    },
    areOpen(answers) {
      const texts = answers.filter((answer) => !isCalls(answer));
      const sentences = mayBeProse || (text.guessed && toolUse !== undefined);
      return texts.length > 0 && (text.areOpen(texts) || (sentences && texts.some(isSentence)));
    },
  };
}

/** The part of a reply's text that is compared: its typed value, its short answer, or else all of it. */
function answerIn(text: string, rules: AnswerRules): string {
  const { kind } = rules.form;
  if (kind === "long") return text;
  if (kind === "typed") {
    const json = findJson(text, (value) => "answer" in rules.accept(stringifyJson(value)));
    return json ? stringifyJson(json.value) : text;
  }
  const found = rules.guessed && kind !== "short" ? markedAnswer(text) : extractAnswer(text);
  if (!found || !rules.guessed) return found?.answer ?? text;
  // Where the kind is only a guess, several sentences stand for a value only if they plainly end in one.
  return /\n|[.!?] \S/.test(text) ? comparedPart(text, "short") : found.answer;
}

/** What a whole reply commits to, and why it loses to any valid one if it does. It makes no call. */
export function readTurn(
  { text, toolCalls = [], stopReason }: Pick<ModelReply, "text" | "toolCalls" | "stopReason">,
  rules: TurnRules,
): Pick<Turn, "commitment" | "problem"> {
  const problem = stopReason === "length" ? "it was cut off" : callsProblem(toolCalls, rules.toolUse);
  if (toolCalls.length > 0) return { commitment: callsCommitment(toolCalls, rules.toolUse?.tools), problem };
  const visible = stripThinking(text).text.trim();
  if (problem) return { commitment: textCommitment(visible), problem };
  const accepted = rules.accept(answerIn(visible, rules));
  return "answer" in accepted
    ? { commitment: textCommitment(accepted.answer) }
    : { commitment: textCommitment(visible), problem: accepted.problem };
}
