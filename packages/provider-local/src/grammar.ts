import type { JsonSchema } from "@tl/core";
import type { GbnfJsonSchema, Llama, LlamaGrammar } from "node-llama-cpp";

/** Holds a reply to `schema`, or to any JSON where node-llama-cpp's grammars cannot express it. */
export async function grammarFor(llama: Llama, schema: JsonSchema): Promise<LlamaGrammar> {
  const renamed = JSON.parse(JSON.stringify(schema), anyOfAsOneOf) as JsonSchema;
  return expressible(renamed)
    ? llama.createGrammarForJsonSchema<GbnfJsonSchema>(renamed as GbnfJsonSchema)
    : llama.getGrammarFor("json");
}

/** To a grammar both are a choice of alternatives, but node-llama-cpp knows only the second name. */
function anyOfAsOneOf(_key: string, value: unknown): unknown {
  const alternatives = (value as JsonSchema | null)?.anyOf;
  return Array.isArray(alternatives) ? { oneOf: alternatives } : value;
}

// node-llama-cpp turns what it does not know (allOf, an empty schema) into `null`, which would force a wrong value.
function expressible(schema: JsonSchema): boolean {
  if ("enum" in schema || "const" in schema) return true;
  const parts = [
    ...Object.values((schema.properties ?? {}) as JsonSchema),
    ...[schema.oneOf, schema.prefixItems, schema.items, schema.additionalProperties].flat(),
  ].filter((part) => typeof part === "object") as JsonSchema[];
  return (typeof schema.type === "string" || "oneOf" in schema) && parts.every(expressible);
}
