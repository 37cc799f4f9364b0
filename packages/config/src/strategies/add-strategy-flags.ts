import { UsageError, type StrategyDefinition } from "@tl/core";
import { Command, Option } from "commander";
import { located } from "../errors.js";
import { readConfig } from "../file/read-config.js";
import { addLoopFlags, type LoopFlags } from "../flags.js";
import { applyFlags, strategyRefs } from "../loop/apply-flags.js";
import { chooseLoop, loopNames } from "../loop/choose-loop.js";
import { listOf } from "../values.js";
import { checkDepth, unpack } from "./build-strategy.js";
import { STRATEGY_NAMES } from "./load-factory.js";
import { holdsStrategy, optionSchemas } from "./option-schemas.js";
import type { Override } from "./override.js";
import { flagsOf, type StrategyFlag } from "./strategy-flags.js";

type Prefixes = Map<string, StrategyDefinition>;

async function collect(ref: unknown, directory: string, prefixes: Prefixes, depth = 0): Promise<void> {
  checkDepth(depth);
  const [{ definition }, { name = definition.name, options = {} }] = await unpack(ref, directory);
  for (const prefix of definition.name === "fallback" ? [] : [definition.name, name]) {
    if ((prefixes.get(prefix) ?? definition).name !== definition.name) {
      throw new UsageError(`Two strategies are called "${prefix}", so their flags collide. Give one another name.`);
    }
    if (!prefixes.has(prefix)) prefixes.set(prefix, definition);
  }
  for (const [key, schema] of Object.entries(optionSchemas(definition))) {
    const nested = holdsStrategy(schema) && options[key] ? listOf(options[key]) : [];
    for (const inner of nested) await collect(inner, directory, prefixes, depth + 1);
  }
}

function addFlag(
  command: Command,
  strategy: string,
  { suffix, argument, description, path, parse }: StrategyFlag,
): void {
  const flag = `--${strategy}-${suffix}`;
  if (command.options.some(({ long }) => long === flag)) {
    throw new UsageError(
      `Strategy "${strategy}" would add ${flag}, which is taken. Rename the strategy or its option.`,
    );
  }
  const add = (option: Option): void => {
    const toOverride = (text: string, previous?: Override): Override => {
      return { flag: option.long ?? flag, strategy, path, value: parse(text, previous?.value) };
    };
    command.addOption(option.argParser(toOverride).helpGroup(`Flags of ${strategy}:`));
  };
  if (argument) return add(new Option(`${flag} ${argument}`, description));
  add(new Option(flag, `${description}; off with --no-${flag.slice(2)}`).preset("true"));
  add(new Option(`--no-${flag.slice(2)}`).preset("false").hideHelp());
}

/** Reads the loop flags ahead of the real parse, which is the one to complain about them. */
function peek(argv: readonly string[]): LoopFlags {
  const scout = addLoopFlags(new Command().exitOverride().configureOutput({ outputError: () => undefined }));
  try {
    scout.parseOptions([...argv]);
  } catch {
    // What was read before the mistake is enough.
  }
  return scout.opts();
}

/**
 * Adds the flags of every strategy that `argv` or its config file names. Call it before parsing. The values
 * land in `command.opts()`, where `resolveLoop` finds them.
 */
export async function addStrategyFlags(command: Command, argv: readonly string[]): Promise<void> {
  const flags = peek(argv);
  const source = await readConfig(flags.config);
  const prefixes: Prefixes = new Map();
  for (const name of flags.loop === undefined ? loopNames(source) : [flags.loop]) {
    for (const ref of strategyRefs(applyFlags(chooseLoop(source, name).loop, flags))) {
      const where = (flags.strategy ?? flags.stage) ? undefined : source.file;
      await located(where, () => collect(ref, source.directory, prefixes));
    }
  }
  // A flag of a strategy that is not in the loop is known too, so that it draws a warning instead of an error.
  const mentioned = STRATEGY_NAMES.filter(
    (name) => !prefixes.has(name) && argv.some((word) => word.replace(/^--no-/, "--").startsWith(`--${name}-`)),
  );
  for (const ref of mentioned) await collect(ref, process.cwd(), prefixes);
  for (const [prefix, definition] of prefixes) for (const flag of flagsOf(definition)) addFlag(command, prefix, flag);
}
