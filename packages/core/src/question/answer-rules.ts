import type { z } from "zod";
import { sameAnswerCached } from "../answer/index.js";
import { comparedPart } from "../reply/read-answer.js";
import { looksLong, type AnswerRules } from "../reply/rules.js";
import type { Schema } from "../schema.js";
import { UsageError } from "../usage-error.js";
import { guessAnswerKind, type AnswerKind } from "./answer-kind.js";
import { typedRules } from "./typed-rules.js";

export type { AnswerRules };

export interface AnswerOptions<Value = unknown> {
  /** Default `auto`. */
  answerKind?: AnswerKind;
  /** Asks for JSON, drops answers that do not parse, and fills `result.value`. Its checks must be synchronous. */
  schema?: Schema<Value>;
  /** The keys of a typed answer that the vote compares. Default: all. */
  voteOn?: readonly string[];
  /** With `fields`, a typed answer is built from a vote on each of its fields. Default `whole`. */
  vote?: "whole" | "fields";
  /** The answer must be one of these. */
  choices?: readonly (Value & string)[];
  /** Replaces the built-in comparison. A typed answer arrives as JSON text. */
  sameAnswer?: (a: string, b: string) => boolean;
}

function choiceRules(options: readonly string[]): AnswerRules {
  const same = sameAnswerCached();
  return {
    form: { kind: "choice", options },
    guessed: false,
    accept: (answer) => {
      const [match, another] = options.includes(answer) ? [answer] : options.filter((option) => same(option, answer));
      return match !== undefined && another === undefined
        ? { answer: match }
        : { problem: `the answer must be one of: ${options.join(", ")}` };
    },
    value: (answer) => answer,
    same: (a, b) => a === b,
    areOpen: () => false,
  };
}

function textRules(question: string, answerKind: AnswerKind, verified: boolean): AnswerRules {
  const guessed = answerKind === "auto";
  const kind = guessed ? guessAnswerKind(question) : answerKind;
  const same = sameAnswerCached();
  const parts = new Map<string, string>();
  const compared = (answer: string): string => {
    if (!guessed || kind === "long") return answer;
    const part = parts.get(answer) ?? comparedPart(answer, kind);
    parts.set(answer, part);
    return part;
  };
  const areOpen = (answers: readonly string[]): boolean =>
    kind === "long" || (guessed && answers.some((answer) => looksLong(compared(answer))));
  return {
    form: { kind },
    guessed,
    verified,
    accept: (answer) => (answer.trim() ? { answer } : { problem: "the answer is empty" }),
    value: () => undefined,
    same: (a, b) => a === b || (!areOpen([a, b]) && same(compared(a), compared(b))),
    areOpen,
  };
}

export function answerRules(question: string, options: AnswerOptions & { verify?: unknown }): AnswerRules {
  const { choices, voteOn, answerKind = "auto", sameAnswer } = options;
  const schema = options.schema as z.ZodType | undefined;
  if (schema && choices) throw new UsageError("Give either a schema or choices, not both.");
  if (voteOn && !schema) throw new UsageError("voteOn needs a schema. Add one, or remove voteOn.");
  const rules = schema
    ? typedRules(schema, voteOn)
    : choices
      ? choiceRules(choices)
      : textRules(question, answerKind, options.verify !== undefined);
  return sameAnswer ? { ...rules, same: (a, b) => a === b || sameAnswer(a, b), areOpen: () => false } : rules;
}
