import type { LoopConfig } from "@tl/config";
import { choosesStrategies, type Override } from "@tl/config/app";
import type { LoopFlags } from "@tl/flags";
import { Command, InvalidArgumentError, Option } from "commander";
import { FLAG_TABLE, SWITCHES } from "./flag-table.js";
import { DEFAULT_MODE, MODES } from "./modes.js";

export interface ModeFlags {
  problem?: string;
  problemFilename?: string;
  processingMode?: string;
  enableAuditLogging?: boolean;
  enableRateLimiting?: boolean;
}

/** The values of the table's flags, by name. */
type Mapped = Map<string, unknown>;

function modeName(text: string): string {
  const name = text.toLowerCase().replaceAll("_", "-");
  if (Object.hasOwn(MODES, name)) return name;
  throw new InvalidArgumentError("Use {aot,hybrid,got,far}-{always,assess-first,never,direct}, l2t or l2t-direct.");
}

export function addModeFlags(command: Command): void {
  const { auditLog } = SWITCHES.enableAuditLogging;
  const { modelConcurrency, requestsPerMinute } = SWITCHES.enableRateLimiting;
  const options = [
    new Option("-p, --problem <text>", `the question; the mode defaults to ${DEFAULT_MODE}`),
    new Option("--problem-filename <file>", "the same, from a file"),
    new Option(
      "--mode, --processing-mode <mode>",
      "{aot,hybrid,got,far}-{always,assess-first,never,direct}, l2t or l2t-direct",
    )
      .argParser(modeName)
      .conflicts(["strategy", "stage"]),
    new Option("--enable-audit-logging", `--audit-log ${auditLog}`),
    new Option(
      "--enable-rate-limiting",
      `--model-concurrency ${modelConcurrency} --requests-per-minute ${requestsPerMinute}`,
    ),
  ];
  const heading = "From llm-reasoning-framework, whose other flags work too:";
  for (const option of options) command.addOption(option.helpGroup(heading));
}

/** Takes the table's flags out first, since some are spelt like the flags that the strategies declare. */
export function takeMappedFlags(parent: Command, argv: readonly string[]): { mapped: Mapped; rest: string[] } {
  const reader = new Command().copyInheritedSettings(parent);
  for (const [name, { argument, parse }] of Object.entries(FLAG_TABLE)) {
    const option = new Option(`--${name} ${argument ?? ""}`.trim()).argParser(parse);
    reader.addOption(argument ? option : option.preset(""));
  }
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const { operands, unknown } = reader.parseOptions(argv.slice(0, end));
  const values = reader.options.map((option): [string, unknown] => [
    option.name(),
    reader.getOptionValue(option.attributeName()),
  ]);
  return {
    mapped: new Map(values.filter(([, value]) => value !== undefined)),
    rest: [...operands, ...unknown, ...argv.slice(end)],
  };
}

async function modeOf(flags: LoopFlags & ModeFlags): Promise<string | undefined> {
  if (flags.processingMode) return flags.processingMode;
  const hasProblem = (flags.problem ?? flags.problemFilename) !== undefined;
  return hasProblem && !(await choosesStrategies(flags)) ? DEFAULT_MODE : undefined;
}

/** Restates a mode and its flags as our own strategies and settings. A flag of ours wins over one from the table. */
export async function applyMode<Flags extends LoopFlags & ModeFlags>(
  given: Flags,
  mapped: Mapped,
): Promise<{ flags: Flags; over: LoopConfig; warnings: string[] }> {
  const name = await modeOf(given);
  const mode = name === undefined ? undefined : MODES[name];
  const overrides: Record<string, Override> = {};
  const warnings: string[] = [];
  for (const [flag, value] of mapped) {
    const { sets = [], alsoInMode = [] } = FLAG_TABLE[flag] ?? {};
    if (mode && !flag.startsWith(`${mode.family}-`)) {
      warnings.push(`--${flag} has no effect in mode ${name}.`);
      continue;
    }
    for (const setting of mode ? [...sets, ...alsoInMode] : sets) {
      const [strategy = "", ...path] = setting.split(".");
      overrides[`${flag} ${setting}`] = { flag: `--${flag}`, strategy, path, value };
    }
  }
  const switched = {
    ...(given.enableAuditLogging && SWITCHES.enableAuditLogging),
    ...(given.enableRateLimiting && SWITCHES.enableRateLimiting),
  };
  return { flags: { ...overrides, ...switched, ...given }, over: { strategies: mode && [mode.strategy] }, warnings };
}
