import type { JsonSchema } from "../model/model.js";

export interface SchemaDialect {
  /** Keywords that the provider enforces beyond types, `enum`, `const`, `anyOf`, `items` and closed objects. */
  keywords?: readonly string[];
  /** Whether a property may be left out of `required`. Default false. */
  optionalProperties?: boolean;
}

const COMMON = [
  "type",
  "title",
  "description",
  "enum",
  "const",
  "anyOf",
  "items",
  "properties",
  "required",
  "additionalProperties",
];
// The tightest of the vendors' limits. Past them a request fails outright.
const MAX_DEPTH = 10;
const MAX_CHARS = 15_000;
const MAX_UNIONS_AND_OPTIONALS = 16;

/**
 * The schema, if a provider with this dialect can enforce it as written, and otherwise undefined. Nothing is
 * rewritten to fit: closing an open object or dropping a bound would change what the caller asked for.
 */
export function strictSchema(schema: JsonSchema | undefined, dialect: SchemaDialect = {}): JsonSchema | undefined {
  if (schema?.type !== "object") return undefined;
  const { $schema, ...root } = schema;
  const known = [...COMMON, ...(dialect.keywords ?? [])];
  let branches = 0;

  const fits = (value: unknown, depth: number): boolean => {
    if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return false;
    const node = value as JsonSchema;
    if (!Object.keys(node).every((keyword) => known.includes(keyword))) return false;
    if (node.anyOf !== undefined || Array.isArray(node.type)) branches++;
    if (Array.isArray(node.anyOf)) return node.anyOf.every((option) => fits(option, depth + 1));
    const types = [node.type].flat();
    if (types.includes("array") && !fits(node.items, depth + 1)) return false;
    if (!types.includes("object")) return node.type !== undefined;
    const properties = Object.entries(node.properties ?? {});
    const optional = properties.filter(([name]) => !(Array.isArray(node.required) && node.required.includes(name)));
    branches += optional.length;
    return (
      node.additionalProperties === false &&
      (dialect.optionalProperties === true || optional.length === 0) &&
      properties.every(([, property]) => fits(property, depth + 1))
    );
  };

  return fits(root, 1) && branches <= MAX_UNIONS_AND_OPTIONALS && JSON.stringify(root).length <= MAX_CHARS
    ? root
    : undefined;
}
