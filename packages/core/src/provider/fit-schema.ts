import { isRecord } from "../canonical-json.js";
import type { JsonSchema } from "../model/model.js";
import { type SchemaDialect, strictSchema } from "./strict-schema.js";

/** Keywords that only rule values out. Without them a schema still allows every valid value. */
const BOUNDS = new Set([
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength", "pattern", "format", "contentEncoding", "contentMediaType"],
  ...["minItems", "maxItems", "uniqueItems", "default"],
]);
const ANNOTATIONS =
  /^(?:\$(?:schema|id|comment|defs)|definitions|id|examples|deprecated|(?:read|write)Only|discriminator)$/;
/** Ends the expansion of a recursive schema, and of references that multiply. */
const MAX_NODES = 2000;
const MAX_DEPTH = 32;

function referred(root: JsonSchema, reference: unknown): unknown {
  const [, group = "", name = ""] = /^#\/(\$defs|definitions)\/([^/]+)$/.exec(String(reference)) ?? [];
  const definitions = root[group];
  return isRecord(definitions) && Object.hasOwn(definitions, name) ? definitions[name] : undefined;
}

/**
 * The nearest schema that a provider with this dialect enforces, or undefined if there is none. References are
 * written out, an object that says nothing of further keys is closed, and bounds that the dialect lacks move into the
 * description. So no valid value of the named keys is ruled out, but the reply must still be validated.
 */
export function fitSchema(schema: JsonSchema | undefined, dialect: SchemaDialect = {}): JsonSchema | undefined {
  if (!schema) return undefined;
  let nodes = 0;

  const fit = (node: unknown, depth: number): JsonSchema => {
    // No dialect takes the empty schema.
    if (!isRecord(node) || ++nodes > MAX_NODES || depth > MAX_DEPTH) return {};
    const { $ref, ...siblings } = node;
    if ($ref !== undefined) {
      const target = referred(schema, $ref);
      return isRecord(target) ? fit({ ...target, ...siblings }, depth + 1) : {};
    }
    const inner = (part: unknown): JsonSchema => fit(part, depth + 1);
    const fitted: JsonSchema = {};
    const unenforced: string[] = [];
    for (const [keyword, value] of Object.entries(node)) {
      // Zod gives every integer the bounds of a double.
      if (ANNOTATIONS.test(keyword) || (BOUNDS.has(keyword) && Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER))
        continue;
      if (BOUNDS.has(keyword) && !dialect.keywords?.includes(keyword)) {
        if (keyword !== "pattern" || !node.format) unenforced.push(`${keyword}: ${JSON.stringify(value)}`);
      } else if (keyword === "items") fitted.items = inner(value);
      else if (/^(?:any|one)Of$/.test(keyword) && Array.isArray(value)) fitted.anyOf = value.map(inner);
      else if (keyword === "properties" && isRecord(value)) {
        fitted.properties = Object.fromEntries(Object.entries(value).map(([name, part]) => [name, inner(part)]));
      } else fitted[keyword] = value;
    }
    if (unenforced.length > 0) fitted.description = [node.description, `(${unenforced.join(", ")})`].join(" ").trim();
    if (Object.keys(fitted.properties ?? {}).length > 0) fitted.additionalProperties ??= false;
    return fitted;
  };

  return strictSchema(fit(schema, 1), dialect);
}
