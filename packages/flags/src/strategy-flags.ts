import { resolve } from "node:path";
import {
  alternatives,
  anchored,
  holdsStrategy,
  itemsOf,
  kebab,
  optionSchemas,
  type OptionSchema,
} from "@tl/config/app";
import type { StrategyDefinition } from "@tl/core";
import { InvalidArgumentError } from "commander";
import { commaList, decimal, whole } from "./values.js";

export interface StrategyFlag {
  /** Without the dashes or the strategy's name. */
  suffix: string;
  /** Such as `<n>`. A switch has none, and comes with a `--no-` form. */
  argument?: string;
  description: string;
  path: readonly string[];
  parse: (text: string, previous?: unknown) => unknown;
}

const withDefault = (text: string, value: unknown): string =>
  ["string", "number", "boolean"].includes(typeof value) ? `${text} (default: ${JSON.stringify(value)})`.trim() : text;

function valueOf(text: string, schema: OptionSchema): unknown {
  if (holdsStrategy(schema) && schema.type !== "array") return anchored(text, process.cwd());
  const kinds = alternatives(schema);
  const literals = kinds.flatMap((kind) => kind.enum ?? (kind.const === undefined ? [] : [kind.const]));
  const literal = literals.find((value) => String(value).toLowerCase() === text.toLowerCase());
  if (literal !== undefined) return literal;
  const open = kinds.filter((kind) => !kind.enum && kind.const === undefined && kind.type);
  const [first] = open;
  if (!first) throw new InvalidArgumentError(`Give one of: ${literals.join(", ")}.`);
  if (open.some(({ type }) => type === "string")) return text;
  if (first.type === "integer") return whole()(text);
  if (first.type === "number") return decimal()(text);
  const items = itemsOf(first);
  if (items && !text.startsWith("[")) return commaList(text).map((item) => valueOf(item, items));
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("Give it as JSON.");
  }
}

function argumentOf(schema: OptionSchema): string {
  if (schema.type === "array") return "<a,b>";
  if (holdsStrategy(schema)) return "<strategy>";
  if (schema.enum) return `<${schema.enum.join("|")}>`;
  const names: Record<string, string> = { integer: "<n>", number: "<x>", string: "<text>", object: "<json>" };
  return names[String(schema.type)] ?? "<value>";
}

function optionFlags(definition: StrategyDefinition): StrategyFlag[] {
  return Object.entries(optionSchemas(definition)).flatMap(([key, schema]): StrategyFlag[] => {
    const typed = alternatives(schema).filter(({ type }) => type && type !== "null");
    // An option with no JSON type is a hook, which only code can give.
    if (typed.length === 0 && !holdsStrategy(schema)) return [];
    const description = withDefault(schema.description ?? "", schema.default);
    const flag = { suffix: kebab(key), description, path: ["options", key] };
    const isSwitch = typed.length > 0 && typed.every(({ type }) => type === "boolean");
    if (isSwitch) return [{ ...flag, parse: (text) => text === "true" }];
    return [{ ...flag, argument: argumentOf(schema), parse: (text) => valueOf(text, schema) }];
  });
}

function modelsFlag(suffix: string, description: string, path: string[]): StrategyFlag {
  const parse = (text: string, previous?: unknown): string[] => commaList(text, previous as string[] | undefined);
  return { suffix, argument: "<ids...>", description, path, parse };
}

function roleFlags({ roles = { main: {} } }: StrategyDefinition): StrategyFlag[] {
  return Object.entries(roles).flatMap(([role, { temperature, maxOutputTokens, list }]) => [
    modelsFlag(`${kebab(role)}-models`, list ? `a model for each ${role}` : `failover list for the ${role} role`, [
      "roles",
      role,
      "model",
    ]),
    {
      suffix: `${kebab(role)}-temp`,
      argument: "<x>",
      description: withDefault("its temperature", temperature),
      path: ["roles", role, "temperature"],
      parse: decimal(0, 2),
    },
    {
      suffix: `${kebab(role)}-max-output-tokens`,
      argument: "<n>",
      description: withDefault("its output cap per call", maxOutputTokens),
      path: ["roles", role, "maxOutputTokens"],
      parse: whole(1),
    },
  ]);
}

function promptFlags({ prompts = {} }: StrategyDefinition): StrategyFlag[] {
  return Object.entries(prompts).map(([name, text]) => {
    const placeholders = new Set(["{{question}}", ...(text.match(/\{\{\w+\}\}/g) ?? [])]);
    return {
      suffix: `${kebab(name)}-prompt-file`,
      argument: "<file>",
      path: ["prompts", name],
      description: `replaces the prompt; may use ${[...placeholders].join(" ")}`,
      parse: (file) => ({ file: resolve(file) }),
    };
  });
}

const LIMIT_FLAGS: StrategyFlag[] = [
  {
    suffix: "max-output-tokens",
    argument: "<n>",
    description: "cap on the output of all its calls",
    path: ["budget", "maxOutputTokens"],
    parse: whole(1),
  },
  {
    suffix: "max-seconds",
    argument: "<x>",
    description: "its time limit",
    path: ["budget", "maxSeconds"],
    parse: decimal(0),
  },
];

/** Everything about a strategy that a command line can set. */
export function flagsOf(definition: StrategyDefinition): StrategyFlag[] {
  const own = [...optionFlags(definition), ...roleFlags(definition), ...promptFlags(definition)];
  return [...own, ...LIMIT_FLAGS];
}
