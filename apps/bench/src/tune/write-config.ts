import { dirname, extname, isAbsolute, relative, resolve, sep } from "node:path";
import { UsageError, type LoopSpec, type Price } from "@tl/core";
import { toLoopSpec, type Arrangement, type LoopSettings } from "./loop-config.js";
import type { StoredRun } from "./stored-run.js";
import { toTypeScript } from "./typescript.js";

export interface TunedConfig extends LoopSpec, LoopSettings {
  version: 1;
  /** The prices that the figures assumed. */
  models: Record<string, { price: Price }>;
}

export function checkConfigName(file: string): void {
  if ([".json", ".ts", ".mts"].includes(extname(file))) return;
  throw new UsageError(`Cannot write ${file}: end its name in .json for a config file, or .ts for a module.`);
}

/** Paths in a config are relative to it, so that it can be committed. */
function relativeTo(file: string, path: string): string {
  if (!isAbsolute(path)) return path;
  const steps = relative(dirname(resolve(file)), path).replaceAll(sep, "/");
  return steps.startsWith("../") || isAbsolute(steps) ? steps : `./${steps}`;
}

export function configText({ manifest, settings }: StoredRun, arrangement: Arrangement, file: string): string {
  const { spec } = toLoopSpec(arrangement);
  const used = manifest.arms
    .flatMap(({ models }) => models)
    .filter(({ id }) => JSON.stringify(spec).includes(JSON.stringify(id)));
  const models = Object.fromEntries(used.flatMap(({ id, price }) => (price ? [[id, { price: price as Price }]] : [])));
  const { verify, budget = {}, ...rest } = settings;
  const config: TunedConfig = {
    ...{ version: 1, ...spec, ...rest, models },
    budget: Object.keys(budget).length > 0 ? budget : undefined,
    verify: verify && relativeTo(file, verify),
  };
  const json = JSON.stringify(
    config,
    (key, value: unknown) => (key === "use" && typeof value === "string" ? relativeTo(file, value) : value),
    2,
  );
  return extname(file) === ".json" ? json + "\n" : toTypeScript(JSON.parse(json) as TunedConfig, dirname(file));
}
