import { UsageError, type Message } from "@tl/core";
import { isLosslessNumber, stringify } from "lossless-json";
import { z } from "zod";
import type { Stream } from "./bytes.js";
import { matchColumns, missingColumn, type Column, type ColumnNames } from "./columns.js";
import type { Dataset, Question, Sample } from "./question.js";
import { fileError, isRecord, type Row } from "./row.js";

export interface RowOptions {
  columns?: ColumnNames;
  /** Golds are JSON values, for a loop with a schema. */
  typed?: boolean;
  /** Also read each row's `samples` or `candidates`. */
  recorded?: boolean;
}

type Fields = Record<string, unknown>;

/** What is wrong with one row. The caller knows the file and the line. */
class RowError extends Error {}

const number = z.preprocess((value) => (isLosslessNumber(value) ? Number(value.value) : value), z.number());
const numberAsText = z.preprocess((value) => (isLosslessNumber(value) ? value.value : value), z.string());

const messagesSchema = z
  .array(z.object({ role: z.enum(["system", "user", "assistant"]), content: numberAsText }))
  .refine((messages) => messages.at(-1)?.role === "user", "the last message must be the user's");

const samplesSchema = z
  .array(
    z
      .object({
        source: z.string().optional(),
        text: z.string().optional(),
        answer: numberAsText.nullish(),
        correct: z.boolean().optional(),
        score: number.optional(),
        tokens: number.pipe(z.int().nonnegative()).optional(),
      })
      .refine(({ text, answer }) => text !== undefined || answer !== undefined, "needs a text or an answer"),
  )
  .min(1);

export async function toQuestions(name: string, rows: Stream<Row>, options: RowOptions): Promise<Dataset> {
  const dataset: Dataset = { name, questions: [], recordings: new Map(), warnings: [] };
  const ids = new Set<string>();
  const pick = columnPicker(options.columns ?? {});

  for await (const { value: fields, line } of rows) {
    try {
      if (!isRecord(fields)) throw new RowError("expected an object with a question and an answer.");
      const id = asText(pick(fields, "id")) || String(ids.size + 1);
      if (ids.has(id)) throw new RowError(`the id "${id}" is used twice. Give each question its own.`);
      ids.add(id);

      const input = readInput(pick(fields, "question"));
      const gold = pick(fields, "answer");
      if (!options.typed && isTextList(gold) && gold.length > 1 && dataset.warnings.length === 0) {
        dataset.warnings.push(
          `${name}, line ${line()}: a list of answers is read as alternatives, any one of which is right.`,
        );
      }
      const golds = options.typed ? [readTypedGold(gold)] : readGolds(gold);
      const others = [...readAliases(pick(fields, "aliases")), asText(fields.gold_recorded)].filter(Boolean);
      const question: Question = { id, input, golds: [...new Set([...golds, ...others])] };
      const context = pick(fields, "context");
      if (asText(context)) question.context = isTextList(context) ? context.join("\n\n") : asText(context);
      if (needsGame24Checker(question)) question.checker = "game24";

      dataset.questions.push(question);
      if (options.recorded) dataset.recordings.set(id, readSamples(fields));
    } catch (error) {
      throw error instanceof RowError ? fileError(name, line(), error.message) : error;
    }
  }
  if (ids.size === 0) throw new UsageError(`${name} holds no questions. Add a row with a question and an answer.`);
  return dataset;
}

function columnPicker(named: ColumnNames): (fields: Fields, column: Column) => unknown {
  const known = new Map<string, string[]>();
  return (fields, column) => {
    const headings = Object.keys(fields);
    const layout = `${column}\0${headings.join("\0")}`;
    const matches = known.get(layout) ?? matchColumns(headings, column, named);
    known.set(layout, matches);

    const [first, second] = matches.length > 1 ? matches.filter((name) => asText(fields[name])) : matches;
    if (second)
      throw new RowError(`both "${first}" and "${second}" could be the ${column}. Pick one with --${column}-column.`);
    const required = column === "question" || column === "answer" || named[column] !== undefined;
    if (matches.length === 0 && required) throw new RowError(missingColumn(column, headings, named));
    return first === undefined ? undefined : fields[first];
  };
}

function asText(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value.trim() : (stringify(value) ?? "");
}

const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

/** A table's cell can hold a list only as JSON text. */
function jsonInCell(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parsed<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  throw new RowError(`bad ${[what, ...path].join(".")}: ${message}.`);
}

function readInput(value: unknown): string | Message[] {
  const isChatCell = typeof value === "string" && /^\[\s*\{\s*"(role|content)"/.test(value);
  if (isChatCell || Array.isArray(value))
    return parsed(messagesSchema, isChatCell ? jsonInCell(value) : value, "messages");
  if (isRecord(value)) throw new RowError("the question is an object. Write it as text or as a list of chat messages.");
  if (asText(value) === "") throw new RowError("the question is empty. Fill it in, or remove the row.");
  return asText(value);
}

function readGolds(value: unknown): string[] {
  const golds = (isTextList(value) ? value : [value]).map(asText).filter(Boolean);
  if (golds.length === 0) throw new RowError("the answer is empty. Fill it in, or remove the row.");
  // GSM8K and its many imitators end a worked solution with `#### 18`.
  return golds.map((gold) => /\n#### *(-?[\d.,]+)$/.exec(gold)?.[1]?.replaceAll(",", "") ?? gold);
}

function readTypedGold(value: unknown): string {
  const text = asText(value);
  if (text === "") throw new RowError("the answer is empty. Fill it in, or remove the row.");
  if (/^[[{]/.test(text) && jsonInCell(text) === undefined) {
    throw new RowError("the answer is not valid JSON, which a loop with a schema needs.");
  }
  return text;
}

function readAliases(value: unknown): string[] {
  const list = typeof value === "string" && value.startsWith("[") ? (jsonInCell(value) ?? value) : value;
  return (Array.isArray(list) ? list : asText(list).split("|")).map(asText);
}

function readSamples(fields: Fields): Sample[] {
  const key = ["samples", "candidates"].find((name) => name in fields);
  if (!key) throw new RowError('the recorded model needs "samples" or "candidates" in every row. Use another --model.');
  return parsed(samplesSchema, fields[key], key);
}

/** Public Game of 24 files give "24" as the gold, which says nothing about an expression. */
function needsGame24Checker({ input, golds }: Question): boolean {
  return golds[0] === "24" && typeof input === "string" && /^Use the numbers(?: \d+,?){4} .* make 24\b/.test(input);
}
