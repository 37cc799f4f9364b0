import { dirname, extname, resolve } from "node:path";
import { UsageError } from "@tl/core";
import { lilconfig } from "lilconfig";
import { firstLine, located } from "../errors.js";
import { defined, isRecord } from "../values.js";
import type { Config, LoopConfig } from "./config.js";
import { importFirst } from "./modules.js";
import { checkConfig } from "./schema.js";
import { readJson, readText } from "./text.js";

export interface ConfigFile {
  /** As errors name it. Absent when there is no file. */
  file?: string;
  /** What paths and packages are resolved from. */
  directory: string;
  config: Config;
}

async function loadCode(file: string): Promise<unknown> {
  const exported = (await importFirst([file], dirname(file)))?.default;
  if (isRecord(exported) && Object.keys(exported).length > 0) return { ...exported };
  throw new UsageError(`${file} exports no settings. End it with: export default { model: "..." }`);
}

async function loadYaml(file: string): Promise<unknown> {
  const [{ parse }, text] = await Promise.all([import("yaml"), readText(file)]);
  try {
    return parse(text, { merge: true, logLevel: "error" }) ?? {};
  } catch (error) {
    throw new UsageError(`${file} is not valid YAML: ${firstLine(error)}. Correct it.`, { cause: error });
  }
}

const LOADERS: Record<string, (file: string) => Promise<unknown>> = {
  ".ts": loadCode,
  ".mts": loadCode,
  ".js": loadCode,
  ".mjs": loadCode,
  ".cjs": loadCode,
  ".json": readJson,
  ".yaml": loadYaml,
  ".yml": loadYaml,
};

async function loadNamed(file: string): Promise<{ filepath: string; config: unknown }> {
  const load = LOADERS[extname(file).toLowerCase()];
  if (!load) throw new UsageError(`Cannot read ${file}: use a .ts, .js, .json or .yaml file.`);
  const isBlank = (await readText(file)).trim() === "";
  return { filepath: resolve(file), config: isBlank ? {} : await load(resolve(file)) };
}

/** Reads `file`, or else `tl.config.*` in the working directory. Parents are not searched, as a config can run code. */
export async function readConfig(file?: string): Promise<ConfigFile> {
  const cwd = process.cwd();
  const searchPlaces = Object.keys(LOADERS).map((extension) => `tl.config${extension}`);
  const explorer = lilconfig("tl", { searchPlaces, loaders: LOADERS, stopDir: cwd, cache: false });
  const found = await (file === undefined ? explorer.search(cwd) : loadNamed(file));
  if (!found) return { directory: cwd, config: {} };
  const shown = file ?? found.filepath;
  const config = await located(shown, () => checkConfig(found.config));
  return { file: shown, directory: dirname(found.filepath), config };
}

/** Keys that are two ways to say one thing: setting either replaces both. */
const RIVALS = [
  ["strategies", "stages"],
  ["schema", "choices"],
] as const;

export function layerLoop(base: LoopConfig, given: LoopConfig): LoopConfig {
  const over = defined(given);
  const kept = { ...base };
  for (const [a, b] of RIVALS) if (over[a] ?? over[b]) kept[a] = kept[b] = undefined;
  if (over.schema ?? over.choices) kept.voteOn = undefined;
  return { ...kept, ...over, budget: { ...base.budget, ...defined(over.budget) } };
}

export function loopNames({ config }: ConfigFile): string[] {
  return Object.keys(config.loops ?? { default: {} });
}

/** The named loop over the file's shared keys. With no name: the one called `default`, or else the first. */
export function chooseLoop(source: ConfigFile, wanted?: string): { name: string; loop: LoopConfig } {
  const names = loopNames(source);
  const name = wanted ?? (names.includes("default") ? "default" : (names[0] ?? "default"));
  if (!names.includes(name)) {
    const remedy = source.file ? `${source.file} has: ${names.join(", ")}` : "Name loops in a config file";
    throw new UsageError(`There is no loop called "${name}". ${remedy}.`);
  }
  const { version, models, loops, ...shared } = source.config;
  return { name, loop: layerLoop(shared, loops?.[name] ?? {}) };
}
