import { isRecord } from "../canonical-json.js";
import type { JsonSchema } from "../model/model.js";

const FORMATTED: Record<string, string> = {
  date: "2024-01-15",
  "date-time": "2024-01-15T12:00:00Z",
  time: "12:00:00",
  email: "simulated@example.com",
  ipv4: "192.0.2.1",
  ipv6: "2001:db8::1",
  duration: "PT1H",
  uri: "https://example.com/",
  uuid: "00000000-0000-4000-8000-000000000000",
};
/** Past this depth only what is required is filled in, so that a recursive schema ends. */
const SHALLOW = 4;
/** A schema can demand more than fits in memory. Past this many values or characters the example is left invalid. */
const MAX_SIZE = 10_000;

/** A value for the common parts of JSON Schema. Patterns and custom checks are not met, so such answers drop out. */
export function exampleValue(
  schema: unknown,
  root: JsonSchema,
  random: () => number,
  depth = 0,
  size = { left: MAX_SIZE },
): unknown {
  if (!isRecord(schema) || depth > 8 * SHALLOW || size.left-- <= 0) return null;
  const pick = (items: readonly unknown[]): unknown => items[Math.floor(random() * items.length)];
  const inner = (child: unknown): unknown => exampleValue(child, root, random, depth + 1, size);
  const bound = (key: string): number | undefined => (typeof schema[key] === "number" ? schema[key] : undefined);

  const affordable = (wanted: number): number => {
    const granted = Math.max(0, Math.min(wanted, size.left));
    size.left -= granted;
    return granted;
  };

  if ("const" in schema) return schema.const;
  if (Array.isArray(schema.enum)) return pick(schema.enum);
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(alternatives)) return inner(pick(alternatives));
  if (typeof schema.$ref === "string" && isRecord(root.$defs))
    return inner(root.$defs[schema.$ref.split("/").at(-1) ?? ""]);

  switch (Array.isArray(schema.type) ? pick(schema.type) : schema.type) {
    case "object": {
      const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
      const entries = Object.entries(isRecord(schema.properties) ? schema.properties : {});
      // A record whose keys are an enum lists them as required, with no properties.
      const unlisted = required.filter((key) => !entries.some(([name]) => name === key));
      entries.push(...unlisted.map((key): [string, unknown] => [String(key), schema.additionalProperties]));
      const wanted = entries.filter(([key]) => depth < SHALLOW || required.includes(key));
      return Object.fromEntries(wanted.map(([key, child]) => [key, inner(child)]));
    }
    case "array": {
      if (Array.isArray(schema.prefixItems)) return schema.prefixItems.map(inner);
      const length = bound("minItems") ?? Math.min(bound("maxItems") ?? 1, depth < SHALLOW ? 1 : 0);
      return Array.from({ length: affordable(length) }, () => inner(schema.items));
    }
    case "integer":
    case "number": {
      const step = bound("multipleOf") ?? (schema.type === "integer" ? 1 : 1 / 64);
      const max = bound("maximum") ?? (bound("exclusiveMaximum") ?? Infinity) - step;
      const min = bound("minimum") ?? (bound("exclusiveMinimum") ?? -Infinity) + step;
      const value = Math.min(max, Math.max(min, 0) + Math.floor(random() * 100) * step);
      return "multipleOf" in schema ? Math[value < max ? "ceil" : "floor"](value / step) * step : value;
    }
    case "boolean":
      return random() < 0.5;
    case "null":
      return null;
    default: {
      const text = `simulated ${Math.floor(random() * 100)}`.padEnd(affordable(bound("minLength") ?? 0), "x");
      return FORMATTED[String(schema.format)] ?? text.slice(0, bound("maxLength"));
    }
  }
}
