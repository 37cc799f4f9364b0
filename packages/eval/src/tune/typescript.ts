import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { specifierOf, STRATEGY_NAMES } from "@tl/config/app";
import type { StrategySpec } from "@tl/core";
import { isObject } from "../is-object.js";
import type { TunedConfig } from "./write-config.js";

/** Source text, as opposed to a string to be quoted. */
class Code {
  constructor(readonly text: string) {}
}

const PROVIDER_MODULES: Record<string, string> = {
  anthropic: "@tl/provider-anthropic",
  ...Object.fromEntries(["openai", "openrouter", "ollama", "compatible"].map((name) => [name, "@tl/provider-openai"])),
  local: "@tl/provider-local",
  mock: "@tl/core/mock",
};
const LINE_CHARS = 100;
const NAMED_VERIFY = /\bexport\s+((async\s+)?function|const|let)\s+verify\b|\bexport\s*\{[^}]*\bverify\s*[,}]/;

export const hasProvider = (id: string): boolean => Object.hasOwn(PROVIDER_MODULES, id.split(":")[0] ?? "");

const isSpec = (value: unknown): value is StrategySpec => isObject(value) && "use" in value && "roles" in value;
const ifAny = <T extends object>(value: T): T | undefined =>
  Object.values(value).some((one) => one !== undefined) ? value : undefined;

/** A value as source, on one line if it fits. */
function literal(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (!isObject(value)) return JSON.stringify(value);
  const keyText = (key: string): string => (/^[a-z]\w*$/i.test(key) ? key : `[${JSON.stringify(key)}]`);
  const items = Array.isArray(value)
    ? value.map(literal)
    : Object.entries(value).flatMap(([key, inner]) =>
        inner === undefined ? [] : `${keyText(key)}: ${literal(inner)}`,
      );
  const [open, close, pad] = Array.isArray(value) ? ["[", "]", ""] : ["{", "}", items.length > 0 ? " " : ""];
  const line = `${open}${pad}${items.join(", ")}${pad}${close}`;
  if (line.length <= LINE_CHARS && !line.includes("\n")) return line;
  return `${open}\n${items.map((item) => `  ${item.replaceAll("\n", "\n  ")},\n`).join("")}${close}`;
}

const call = (callee: string, ...args: unknown[]): Code =>
  new Code(
    `${callee}(${args
      .filter((arg) => arg !== undefined)
      .map(literal)
      .join(", ")})`,
  );

/** Collects the imports and constants that the loop's expression needs. */
class Module {
  readonly imports = new Set<string>();
  readonly constants = new Set<string>();
  readonly #names = new Map<string, string>();

  constructor(
    private readonly settings: TunedConfig["models"],
    private readonly specifiers: ReadonlyMap<string, string>,
  ) {}

  named(name: string, from: string): string {
    this.imports.add(`import { ${name} } from ${JSON.stringify(from)};`);
    return name;
  }

  models(ids: readonly string[] | undefined): Code | Code[] | undefined {
    const models = ids?.map((id) => {
      const name = this.#nameFor(id, "Model");
      this.constants.add(`const ${name} = ${this.#model(id).text};`);
      return new Code(name);
    });
    return models?.length === 1 ? models[0] : models;
  }

  strategy({ use, name, options, roles, model, prompts, budget, weight }: StrategySpec): Code {
    const nested = (value: unknown): unknown =>
      isSpec(value) ? this.strategy(value) : Array.isArray(value) ? value.map(nested) : value;
    const own = Object.fromEntries(Object.entries(options).map(([key, value]) => [key, nested(value)]));
    const made =
      use === "fallback"
        ? call(this.named("withFallback", "@tl/core"), own.primary, own.fallback)
        : call(this.#factory(use), ifAny(own));
    const settings = ifAny({
      name: name === use ? undefined : name,
      model: this.models(model),
      roles: ifAny(
        Object.fromEntries(
          Object.entries(roles).map(([role, set]) => [role, { ...set, model: this.models(set.model) }]),
        ),
      ),
      prompts,
      budget,
      weight,
    });
    return settings ? call(`${made.text}.with`, settings) : made;
  }

  #factory(use: string): string {
    const name = this.#nameFor(use, STRATEGY_NAMES.includes(use) ? "" : "Strategy");
    const from = importPath(this.specifiers.get(use) ?? use);
    this.imports.add(`import ${name} from ${JSON.stringify(from)};`);
    return name;
  }

  #model(id: string): Code {
    const [provider = "", ...rest] = id.split(":");
    const [name, settings = {}] = [rest.join(":"), this.settings[id]];
    const { price } = settings;
    if (hasProvider(id)) {
      const factory = this.named(provider, PROVIDER_MODULES[provider] as string);
      if (provider === "mock") return call(factory, { skill: Number(name), price });
      return call(factory, name || (ifAny(settings) && new Code("undefined")), ifAny(settings));
    }
    const refusal = call("() => Promise.reject", call("new Error", `Replace ${id} with a live model.`));
    return new Code(literal({ id, price, generate: refusal }));
  }

  #nameFor(text: string, suffix: string): string {
    const words =
      text
        .replace(/^[^:]+:(?=\D)|^.*\/|\.[cm]?[jt]s$/g, "")
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? [];
    const wanted =
      words
        .map((word, i) => (i === 0 ? word : word.replace(/^./, (first) => first.toUpperCase())))
        .join("")
        .replace(/^\d/, "_$&") + suffix;
    const name =
      this.#names.get(text) ?? ([...this.#names.values()].includes(wanted) ? wanted + this.#names.size : wanted);
    this.#names.set(text, name);
    return name;
  }
}

const importPath = (path: string): string => path.replace(/^(\..*)\.([cm]?)ts$/, "$1.$2js");

function usesIn(value: unknown): string[] {
  const inner = isObject(value) ? Object.values(value).flatMap(usesIn) : [];
  return isSpec(value) ? [value.use, ...inner] : inner;
}

/** The config as a module that a bundler can follow: static imports, and no config loader. */
export async function toTypeScript(
  { version, models, model, stages, critic, schema, verify, ...settings }: TunedConfig,
  directory: string,
): Promise<string> {
  const specifiers = new Map<string, string>();
  // As the replay found them.
  for (const use of usesIn(stages)) specifiers.set(use, await specifierOf(use, process.cwd()));
  const module = new Module(models, specifiers);
  if (verify) {
    const isNamed = NAMED_VERIFY.test(readFileSync(resolve(directory, verify), "utf8"));
    module.imports.add(`import ${isNamed ? "{ verify }" : "verify"} from ${JSON.stringify(importPath(verify))};`);
  }
  const options = literal({
    model: module.models(model),
    stages: stages.map((stage) => ({ ...stage, strategies: stage.strategies.map((spec) => module.strategy(spec)) })),
    critic: critic && { ...critic, model: module.models(critic.model) },
    ...settings,
    schema: schema && call(`${module.named("z", "zod")}.fromJSONSchema`, schema),
    verify: verify && new Code("verify"),
  });
  return [
    [
      "// Written by tl-bench tune.",
      'import { createLoop, type LoopOptions } from "@tl/core";',
      ...module.imports,
    ].join("\n"),
    [...module.constants].join("\n"),
    `const options: LoopOptions = ${options};`,
    "export const loop = createLoop(options);\nexport default options;\n",
  ].join("\n\n");
}
