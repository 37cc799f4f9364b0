import type { JsonSchema } from "@tl/core";
import type { GbnfJsonSchema, Llama, LlamaGrammar } from "node-llama-cpp";

/** Holds a reply to `schema`, or to any JSON where node-llama-cpp's grammars cannot express it. */
export async function grammarFor(llama: Llama, schema: JsonSchema): Promise<LlamaGrammar> {
  return expressible(schema)
    ? llama.createGrammarForJsonSchema<GbnfJsonSchema>(schema as GbnfJsonSchema)
    : llama.getGrammarFor("json");
}

// node-llama-cpp turns what it does not know (anyOf, allOf, an empty schema) into `null`, which would force a wrong value.
function expressible(schema: JsonSchema): boolean {
  if ("enum" in schema || "const" in schema) return true;
  const parts = [
    ...Object.values((schema.properties ?? {}) as JsonSchema),
    ...[schema.prefixItems, schema.items, schema.additionalProperties].flat(),
  ].filter((part) => typeof part === "object") as JsonSchema[];
  return typeof schema.type === "string" && parts.every(expressible);
}
