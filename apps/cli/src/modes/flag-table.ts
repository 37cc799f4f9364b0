import { commaList, decimal, whole } from "@tl/flags";

export interface MappedFlag {
  /** Such as `<n>`. A switch has none, and turns its setting off. */
  argument?: string;
  parse: (text: string, previous?: unknown) => unknown;
  /** The settings that it gives, each as a strategy and a path in that strategy's config. */
  sets: string[];
  /** Set too under a processing mode, where the plain call has no flag of its own. */
  alsoInMode?: string[];
}

const PLACEHOLDERS: Readonly<Record<string, string>> = {
  problem_description: "{{question}}",
  reasoning_complete_token: "{{marker}}",
  extracted_reasoning: "{{notes}}",
};

/** From a Python format string, in which doubled braces stand for single ones. */
const template = (text: string): string =>
  text.replace(/\{\{|\}\}|\{(\w+)\}/g, (match, name?: string) =>
    name === undefined ? match.charAt(0) : (PLACEHOLDERS[name] ?? `{{${name}}}`),
  );

const kind =
  (argument: string | undefined, parse: MappedFlag["parse"]) =>
  (setting: string): MappedFlag => ({ argument, parse, sets: [setting] });

const count = kind("<n>", whole(0));
const seconds = kind("<n>", decimal(0));
const percent = kind("<n>", whole(0, 100));
const score = kind("<x>", decimal(0, 1));
const text = kind("<text>", String);
const prompt = kind("<text>", template);
const off = kind(undefined, () => false);

/** `PREFIX-models` and `PREFIX-temp`, for roles written as `strategy.role`. */
function role(prefix: string, roles: string[], alsoInMode: string[] = []): Record<string, MappedFlag> {
  const targets = (key: string): Pick<MappedFlag, "sets" | "alsoInMode"> => {
    const setting = (each: string): string => `${each.replace(".", ".roles.")}.${key}`;
    return { sets: roles.map(setting), alsoInMode: alsoInMode.map(setting) };
  };
  const models: MappedFlag["parse"] = (ids, previous) => commaList(ids, previous as string[] | undefined);
  return {
    [`${prefix}-models`]: { argument: "<ids...>", parse: models, ...targets("model") },
    [`${prefix}-temp`]: { argument: "<x>", parse: decimal(0, 2), ...targets("temperature") },
  };
}

const ASSESSOR = ["assess-first.assess"];
const PLAIN_CALL = ["assess-first.oneshot", "direct.main"];
const HEURISTIC = off("assess-first.options.heuristic");

/** llm-reasoning-framework's strategy flags as our settings. Each name begins with the family of modes that it is for. */
export const FLAG_TABLE: Readonly<Record<string, MappedFlag>> = {
  ...role("aot-main", ["aot.main"], PLAIN_CALL),
  ...role("aot-assess", ASSESSOR),
  "aot-max-steps": count("aot.options.maxSteps"),
  "aot-max-reasoning-tokens": count("aot.budget.maxOutputTokens"),
  "aot-max-time": seconds("aot.budget.maxSeconds"),
  "aot-no-progress-limit": count("aot.options.stallLimit"),
  "aot-pass-remaining-steps-pct": percent("aot.options.countdownPercent"),
  "aot-disable-heuristic": HEURISTIC,

  ...role("l2t-classification", ["l2t.classify"]),
  ...role("l2t-thought-gen", ["l2t.generate", "l2t.main"]),
  ...role("l2t-initial-prompt", ["l2t.initial"], PLAIN_CALL),
  "l2t-max-steps": count("l2t.options.maxSteps"),
  "l2t-max-total-nodes": count("l2t.options.maxThoughts"),
  "l2t-max-time-seconds": seconds("l2t.budget.maxSeconds"),
  "l2t-x-fmt": text("l2t.options.format"),
  "l2t-x-eva": text("l2t.options.criteria"),

  ...role("hybrid-reasoning", ["hybrid.reason"]),
  ...role("hybrid-response", ["hybrid.main"]),
  ...role("hybrid-assess", ASSESSOR),
  ...role("hybrid-oneshot", PLAIN_CALL),
  "hybrid-reasoning-prompt": prompt("hybrid.prompts.reason"),
  "hybrid-response-prompt": prompt("hybrid.prompts.respond"),
  "hybrid-reasoning-token": text("hybrid.options.marker"),
  "hybrid-max-reasoning-tokens": count("hybrid.roles.reason.maxOutputTokens"),
  "hybrid-max-response-tokens": count("hybrid.roles.main.maxOutputTokens"),
  "hybrid-disable-heuristic": HEURISTIC,

  ...role("got-thought-gen", ["got.generate", "got.main"]),
  ...role("got-aggregation", ["got.aggregate"]),
  ...role("got-refinement", ["got.refine"]),
  ...role("got-scoring", ["got.score"]),
  ...role("got-assess", ASSESSOR),
  ...role("got-orchestrator-oneshot", PLAIN_CALL),
  "got-max-thoughts": count("got.options.maxThoughts"),
  "got-max-iterations": count("got.options.maxSteps"),
  "got-min-score-for-expansion": score("got.options.expandScore"),
  "got-pruning-threshold-score": score("got.options.pruneScore"),
  "got-solution-found-score-threshold": score("got.options.acceptScore"),
  "got-max-children-per-thought": count("got.options.branches"),
  "got-max-parents-for-aggregation": count("got.options.maxParents"),
  "got-max-time-seconds": seconds("got.budget.maxSeconds"),
  "got-max-reasoning-tokens": count("got.budget.maxOutputTokens"),
  "got-disable-aggregation": off("got.options.aggregate"),
  "got-disable-refinement": off("got.options.refine"),
  "got-disable-pruning": off("got.options.prune"),
  "got-disable-heuristic": HEURISTIC,

  ...role("far-fact", ["far.facts"]),
  ...role("far-main", ["far.main"]),
  ...role("far-assess", ASSESSOR),
  ...role("far-oneshot", PLAIN_CALL),
  "far-max-fact-tokens": count("far.roles.facts.maxOutputTokens"),
  "far-max-main-tokens": count("far.roles.main.maxOutputTokens"),
  "far-max-time-seconds": seconds("far.budget.maxSeconds"),
  "far-max-reasoning-tokens": count("far.budget.maxOutputTokens"),
  "far-disable-heuristic": HEURISTIC,
};

/** Its other two switches, as flags of ours. */
export const SWITCHES = {
  enableAuditLogging: { auditLog: "tl-audit.jsonl" },
  enableRateLimiting: { modelConcurrency: 4, requestsPerMinute: 60 },
};
