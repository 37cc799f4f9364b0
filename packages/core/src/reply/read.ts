import { stripThinking } from "../answer/index.js";
import { isRecord } from "../canonical-json.js";
import type { Field, ReplyShape } from "./field.js";
import { findJson } from "./json.js";
import { isOptional, NOTHING, partsOf, splitSections, type Part } from "./labels.js";
import { findAnswer, type FoundAnswer } from "./read-answer.js";
import type { AnswerRules } from "./rules.js";
import { readChoice, readList, readScore } from "./values.js";

export type Reading = { ok: true; values: Record<string, unknown>; guessed: boolean } | { ok: false; problem: string };

/** What is read of a model's reply. */
interface Written {
  text: string;
  reasoning?: string;
  stopReason: string;
}

/** The text of each part that the reply holds, and its answer. */
interface Layout {
  texts: Map<string, string>;
  answer?: FoundAnswer;
}

function fromJson(text: string, parts: readonly Part[], rules: AnswerRules): Layout | undefined {
  const json = findJson(text);
  if (!isRecord(json) || !parts.some(({ key }) => key in json)) return undefined;
  const texts = new Map<string, string>();
  for (const { name, key, field } of parts) {
    const value = json[key] ?? (field.kind === "reasoning" ? json.reasoning : undefined);
    if (Array.isArray(value)) texts.set(name, value.map((item, i) => `${i + 1}. ${String(item)}`).join("\n"));
    else if (value !== undefined) texts.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  const part = parts.find(({ field }) => field.kind === "answer");
  if (!part || (json.answer === null && isOptional(part.field))) return { texts };
  if (rules.form.kind !== "typed") return { texts, answer: findAnswer(texts.get(part.name) ?? "", "", rules) };
  // The caller's own schema may have a key called "answer", and the model may have left our wrapper out.
  const readings = ["answer" in json ? json.answer : json, json].map((value) => JSON.stringify(value));
  const answer = readings.find((reading) => "answer" in rules.accept(reading)) ?? readings[0] ?? "";
  return { texts, answer: { answer, guessed: false } };
}

function fromLabels(text: string, parts: readonly Part[], rules: AnswerRules): Layout {
  const answerPart = parts.find(({ field }) => field.kind === "answer");
  const runsOn = rules.form.kind === "long" || rules.form.kind === "either";
  const texts = splitSections(text, parts, runsOn ? answerPart : undefined);
  const [first] = parts;
  const preamble = texts.get("") ?? "";
  const needed = parts.filter(({ field }) => !isOptional(field));
  if (first && first !== answerPart) {
    const own = texts.get(first.name);
    const takesAll = first.field.kind === "reasoning" || (first.field.kind === "text" && parts.length === 1);
    if (own === undefined || takesAll) texts.set(first.name, [preamble, own].filter(Boolean).join("\n"));
  }
  if (!answerPart) return { texts };

  // A long answer asked for alone is the whole reply, even if it closes with a labelled summary.
  if (rules.form.kind === "long" && parts.length === 1 && preamble)
    return { texts, answer: findAnswer(text, "", rules) };
  const section = texts.get(answerPart.name);
  if (section === undefined && isOptional(answerPart.field)) return { texts };
  const answer = findAnswer(section, text, rules);
  return { texts, answer: needed.length > 1 && answer?.guessed ? undefined : answer };
}

/** A small model may copy the description of a part in place of writing the part. */
function echoes(text: string, { description }: Field): boolean {
  const said = text.toLowerCase().replace(/\.$/, "");
  const asked = description?.toLowerCase();
  return asked !== undefined && (said === asked || said.startsWith(`${asked}, as `));
}

function readValue(text: string, field: Field): unknown {
  if (field.kind === "score") return readScore(text, field);
  if (field.kind === "choice") return readChoice(text, field.options);
  if (field.kind === "list") return readList(text, field.max);
  return text || undefined;
}

const LEFT_EMPTY = new RegExp(`^\\W*(?:${NOTHING}|not yet|unknown|n/a)[^\\w\\n]*(?:\\n|$)`, "i");

/** Reads a reply by its shape. A cut-off reply may still hold a thought or a score, but never an answer. */
export function readReply(reply: Written, shape: ReplyShape, rules: AnswerRules): Reading {
  const { text: visible, thinking } = stripThinking(reply.text);
  const text = visible.trim();
  const cutOff = reply.stopReason === "length";
  const parts = partsOf(shape.fields);
  const mayBeJson = shape.format === "json" || (/^(?:```json\s*)?\{/.test(text) && rules.form.kind !== "long");
  const layout = (mayBeJson && !cutOff && fromJson(text, parts, rules)) || fromLabels(text, parts, rules);

  const values: Record<string, unknown> = {};
  for (const { name, field, label, key } of parts) {
    const own = layout.texts.get(name) ?? "";
    if (field.kind === "reasoning") {
      values[name] = [reply.reasoning ?? thinking, own].filter(Boolean).join("\n\n");
      continue;
    }
    if (isOptional(field) && (LEFT_EMPTY.test(own) || echoes(own, field))) continue;
    let problem = `it had no usable "${shape.format === "json" ? key : `${label}:`}"`;
    if (echoes(own, field)) return { ok: false, problem };
    if (field.kind !== "answer") values[name] = readValue(own, field);
    else if (layout.answer && !cutOff) {
      const accepted = rules.accept(layout.answer.answer);
      if ("answer" in accepted) values[name] = accepted.answer;
      else problem = accepted.problem;
    }
    if (values[name] === undefined && !isOptional(field)) return { ok: false, problem };
  }
  return { ok: true, values, guessed: layout.answer?.guessed ?? false };
}
