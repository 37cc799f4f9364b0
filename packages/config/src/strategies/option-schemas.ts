import type { StrategyDefinition } from "@tl/core";
import { z } from "zod";

export type OptionSchema = z.core.JSONSchema.JSONSchema;

/** JSON Schema is the one view of a zod schema that is the same for every copy and style of zod. */
export function optionSchemas({ options }: Pick<StrategyDefinition, "options">): Record<string, OptionSchema> {
  const properties = options && z.toJSONSchema(options, { io: "input", unrepresentable: "any" }).properties;
  return (properties ?? {}) as Record<string, OptionSchema>;
}

/** The schema itself, or the members of a union. */
export function alternatives(schema: OptionSchema): OptionSchema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(alternatives) ?? [schema];
}

export function itemsOf({ items }: OptionSchema): OptionSchema | undefined {
  return typeof items === "object" && !Array.isArray(items) ? items : undefined;
}

/** The option is a strategy or a list of them. */
export function holdsStrategy(schema: OptionSchema): boolean {
  return [schema, ...alternatives(schema)].some((each) => each.strategy === true || itemsOf(each)?.strategy === true);
}
