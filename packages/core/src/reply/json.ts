import { isRecord } from "../canonical-json.js";
import type { AnswerForm, Field, JsonSchema, ReplyShape } from "./field.js";
import { isOptional, partsOf } from "./labels.js";

function fieldSchema(field: Field, form: AnswerForm): unknown {
  switch (field.kind) {
    case "reasoning":
      return { type: "string", description: field.description ?? "a short explanation" };
    case "score": {
      if (!field.integer) return { type: "number", description: `from ${field.min} to ${field.max}` };
      return { type: "integer", enum: Array.from({ length: field.max - field.min + 1 }, (_, i) => field.min + i) };
    }
    case "choice":
      return { type: "string", enum: field.options };
    case "list":
      return { type: "array", items: { type: "string" }, description: field.description };
    case "answer":
      if (form.kind === "typed" && isRecord(form.schema.properties)) return form.schema.properties.answer;
      return { type: "string" };
    case "text":
      return { type: "string", description: field.description };
  }
}

/** A closed object whose every key is required, which is what strict structured output accepts. */
export function jsonSchemaOf({ fields, answer }: ReplyShape): JsonSchema {
  const properties = partsOf(fields).map(({ key, field }): [string, unknown] => {
    const schema = fieldSchema(field, answer);
    return [key, isOptional(field) && field.kind !== "reasoning" ? { anyOf: [schema, { type: "null" }] } : schema];
  });
  const $defs = answer.kind === "typed" ? answer.schema.$defs : undefined;
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    required: properties.map(([key]) => key),
    additionalProperties: false,
    ...($defs !== undefined && { $defs }),
  };
}
