import type { Attachment, JsonSchema, ModelRequest, ToolCall } from "@tl/core";
import { fitSchema } from "@tl/core/provider";

/** Looser than the SDK's type, since every server adds fields of its own. */
export type Body = Record<string, unknown> & { stream?: boolean };

export type Dialect = NonNullable<Parameters<typeof fitSchema>[1]> & {
  /** The server takes a schema that it cannot enforce, as a guide. */
  lenient?: boolean;
};

export const NO_PARAMETERS: JsonSchema = { type: "object", properties: {} };

export function urlOf({ type, url, data, mediaType }: Attachment): string {
  return url ?? `data:${type === "pdf" ? "application/pdf" : mediaType};base64,${data}`;
}

export function argumentsTextOf(call: ToolCall): string {
  return call.argumentsText ?? JSON.stringify(call.arguments);
}

/** Neither API has a flag for a failed tool. */
export function resultText({ content, isError }: { content: string; isError?: boolean }): string {
  return isError && !/^error/i.test(content) ? `Error: ${content}` : content;
}

export interface SchemaFormat {
  name: string;
  description?: string;
  strict?: boolean;
  schema: JsonSchema;
}

/** The caller's own format goes as it is. Ours is the strictest that the dialect takes. */
export function formatOf(request: ModelRequest, dialect: Dialect): SchemaFormat | "json" | undefined {
  const given = request.settings?.responseFormat;
  if (given?.type === "json") return "json";
  if (given)
    return { name: given.name ?? "reply", description: given.description, strict: given.strict, schema: given.schema };
  if (!request.jsonSchema) return undefined;
  const fitted = fitSchema(request.jsonSchema, dialect);
  if (fitted) return { name: "reply", strict: true, schema: fitted };
  return dialect.lenient ? { name: "reply", strict: false, schema: request.jsonSchema } : "json";
}

/** The fields for the settings that `names` maps to the wire's names. */
export function settingFields({ settings }: ModelRequest, names: Record<string, string>): Body | undefined {
  if (!settings) return undefined;
  const given = Object.entries(names).filter(([name]) => settings[name] !== undefined);
  return Object.fromEntries(given.map(([name, field]) => [field, settings[name]]));
}
