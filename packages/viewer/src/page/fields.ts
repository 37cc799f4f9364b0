import type { Result } from "@tl/core";
import { isJsonObject, parseJson, pointerTo, stringifyJson } from "@tl/core/decision";
import { opening } from "../text.js";
import type { Content, Field } from "./answer.js";

/** A field is doubtful when at least this share of the votes, or of its probability, is against it. */
const DOUBT = 0.2;
const MAX_ALTERNATIVES = 3;
const ALTERNATIVE_CHARS = 80;
/** What a row takes on a page, beside its texts. */
const ROW_CHARS = 30;

function* leaves(value: unknown, pointer = ""): Generator<Field> {
  const members = Array.isArray(value) || isJsonObject(value) ? Object.entries(value) : [];
  if (members.length === 0) yield { pointer, value: stringifyJson(value) };
  for (const [key, member] of members) yield* leaves(member, pointerTo(pointer, key));
}

/** The leaves of JSON text, by JSON Pointer. None unless it holds an object: a bare value or list reads well as it is. */
export function fieldsIn(text: string | null | undefined): Field[] {
  try {
    return text && /^[\s[]*\{/.test(text) ? [...leaves(parseJson(text))] : [];
  } catch {
    return [];
  }
}

/** A typed answer's fields, with their confidence and what other samples had there. */
export function votedFields({
  answer,
  fields,
  fieldsCalibrated,
}: Pick<Result, "answer" | "fields" | "fieldsCalibrated">): Field[] {
  if (!fields) return [];
  return fieldsIn(answer).map((field) => {
    const { confidence, alternatives = [] } = fields[field.pointer] ?? {};
    // An unfitted confidence is low whenever samples are few, so only their disagreement tells fields apart.
    const against = fieldsCalibrated ? 1 - (confidence ?? 1) : alternatives.reduce((sum, { share }) => sum + share, 0);
    const others = alternatives.slice(0, MAX_ALTERNATIVES).map(({ value, share }) => {
      const said = value === null ? "nothing" : `\u2068${opening(stringifyJson(value), ALTERNATIVE_CHARS)}\u2069`;
      return `${Math.round(100 * share)}% had ${said}`;
    });
    return {
      ...field,
      confidence,
      doubtful: against > DOUBT - 1e-9 || undefined,
      note: others.join(", ") || undefined,
    };
  });
}

/** The fields of `own`, marked where `other` has something else, and then those that only `other` has. */
export function changedFields(own: readonly Field[], other: readonly Field[]): Field[] {
  const theirs = new Map(other.map(({ pointer, value }) => [pointer, value]));
  const ours = new Set(own.map(({ pointer }) => pointer));
  return [
    ...own.map((field): Field => (theirs.get(field.pointer) === field.value ? field : { ...field, mark: "differs" })),
    ...other.flatMap(({ pointer }): Field[] => (ours.has(pointer) ? [] : [{ pointer, value: "", mark: "missing" }])),
  ];
}

/** As many fields as fit in `chars`, the marked ones before the rest, in their own order. */
export function fieldContent(fields: readonly Field[], chars: number): Content {
  const clipped = fields.map((field) => ({ ...field, value: opening(field.value, chars) }));
  const urgency = ({ mark, doubtful }: Field): number => Number(Boolean(mark ?? doubtful));
  let room = chars;
  const kept = new Set(
    clipped
      .toSorted((a, b) => urgency(b) - urgency(a))
      .filter(({ pointer, value }, index) => (room -= ROW_CHARS + pointer.length + value.length) >= 0 || index === 0),
  );
  return { fields: clipped.filter((field) => kept.has(field)), moreFields: fields.length - kept.size || undefined };
}

/** One of two answers that stand side by side. If both are JSON objects, it is shown by field, with the differences. */
export function besideOther(text: string | null, other: string | null, chars: number): Content {
  const [own, theirs] = [fieldsIn(text), fieldsIn(other)];
  if (own.length > 0 && theirs.length > 0) return fieldContent(changedFields(own, theirs), chars);
  return { text: text && opening(text, chars) };
}
