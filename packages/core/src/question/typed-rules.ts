import { z } from "zod";
import { canonicalJson, isRecord } from "../canonical-json.js";
import type { JsonSchema } from "../reply/field.js";
import type { AnswerRules } from "../reply/rules.js";
import { describeIssues, messageOf, UsageError } from "../usage-error.js";

const isoDate = z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]);

/** JSON has no dates, and models write null for an optional key, so those two are mended before giving up. */
function parse(schema: z.ZodType, answer: string): z.ZodSafeParseResult<unknown> {
  const first = schema.safeParse(JSON.parse(answer));
  if (first.success) return first;
  const root = { value: JSON.parse(answer) as unknown };
  for (const issue of first.error.issues) {
    const path = ["value", ...issue.path];
    const key = path.pop() ?? "";
    const parent = path.reduce<unknown>((inner, step) => Reflect.get(Object(inner) as object, step), root);
    if (typeof parent !== "object" || parent === null) continue;
    const written: unknown = Reflect.get(parent, key);
    const date = issue.code === "invalid_type" && issue.expected === "date" ? isoDate.safeParse(written) : undefined;
    if (date?.success) Reflect.set(parent, key, new Date(date.data));
    else if (written === null && parent !== root && isRecord(parent)) Reflect.deleteProperty(parent, key);
  }
  return schema.safeParse(root.value);
}

/** The keys of the object that a schema describes, through unions, references and lists. */
function keysOf(schema: unknown, root: JsonSchema, seen = new Set<unknown>()): string[] {
  if (!isRecord(schema) || seen.has(schema)) return [];
  seen.add(schema);
  const name = typeof schema.$ref === "string" ? schema.$ref.split("/").at(-1) : undefined;
  const inner = [
    schema.anyOf,
    schema.oneOf,
    schema.allOf,
    schema.items,
    name && isRecord(root.$defs) && root.$defs[name],
  ];
  const own = isRecord(schema.properties) ? Object.keys(schema.properties) : [];
  return [...new Set([...own, ...inner.flat().flatMap((each) => keysOf(each, root, seen))])];
}

/** The named keys of a value, or of each item of a list. A key that a transform removed is taken as it was written. */
function votedPart(value: unknown, written: unknown, keys: readonly string[]): unknown {
  if (Array.isArray(value) && Array.isArray(written)) return value.map((item, i) => votedPart(item, written[i], keys));
  if (!isRecord(written)) return value;
  return keys.map((key) => (isRecord(value) && key in value ? value[key] : written[key]));
}

/** Undefined where a transform made something that JSON cannot tell apart, such as a class with private fields. */
function comparable(value: unknown): string | undefined {
  let opaque = false;
  const text = JSON.stringify([value], (_key, inner: unknown) => {
    if (typeof inner === "bigint") return String(inner);
    if (inner instanceof Set || inner instanceof Map) return Array.from<unknown>(inner);
    opaque ||= typeof inner === "function" || (isRecord(inner) && Object.getPrototypeOf(inner) !== Object.prototype);
    return inner;
  });
  return opaque ? undefined : canonicalJson(JSON.parse(text));
}

export function typedRules(schema: z.ZodType, voteOn: readonly string[] | undefined): AnswerRules {
  const { $schema, ...jsonSchema } = z.toJSONSchema(z.object({ answer: schema }), {
    io: "input",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema: described }) => {
      if (zodSchema._zod.def.type === "date") Object.assign(described, { type: "string", format: "date-time" });
    },
  });
  const keys = keysOf(jsonSchema.properties?.answer, jsonSchema);
  const unknownKey = keys.length > 0 && voteOn?.find((key) => !keys.includes(key));
  if (unknownKey) throw new UsageError(`voteOn names "${unknownKey}", but the schema's keys are ${keys.join(", ")}.`);

  const value = (answer: string): unknown => {
    const parsed = parse(schema, answer);
    if (!parsed.success) throw parsed.error;
    return parsed.data;
  };
  const ballot = (answer: string): string => {
    const written: unknown = JSON.parse(answer);
    const part = (of: unknown): unknown => (voteOn ? votedPart(of, written, voteOn) : of);
    return comparable(part(value(answer))) ?? canonicalJson(part(written));
  };
  return {
    form: { kind: "typed", schema: jsonSchema },
    guessed: false,
    accept: (answer) => {
      try {
        const parsed = parse(schema, answer);
        return parsed.success
          ? { answer: canonicalJson(JSON.parse(answer)) }
          : { problem: describeIssues(parsed.error) };
      } catch (error) {
        return { problem: messageOf(error) };
      }
    },
    value,
    same: (a, b) => a === b || ballot(a) === ballot(b),
    areOpen: () => false,
  };
}
