import { canonicalJson } from "../canonical-json.js";
import { digest } from "../random.js";
import type { EventOf } from "../trace/events.js";
import type { Calibration } from "../trace/spec.js";

type Condition = keyof NonNullable<Calibration["conditions"]>;

const WORDS: Record<Condition, string> = { system: "system prompt", schema: "schema", thinking: "effort" };

/** Digests of what changes how sure a loop's answers are, but is not in its fingerprint. */
export function conditionsOf(start: EventOf<"solve.start">): Record<Condition, string> {
  const { system = "", messages, answer, thinking, thinkingTokens } = start;
  const prompts = messages.flatMap(({ role, content }) => (role === "system" ? content : []));
  const schema = answer.kind === "typed" ? answer.schema : null;
  const hash = (value: unknown): string => digest(canonicalJson(value)).toString(16).padStart(8, "0");
  return {
    system: hash([system, ...prompts].filter(Boolean)),
    schema: hash(schema),
    thinking: hash([thinking, thinkingTokens]),
  };
}

/** What differs from the run that the calibration was fitted on. A file that does not say matches anything. */
export function changedConditions({ conditions }: Calibration, start: EventOf<"solve.start">): string[] {
  if (!conditions) return [];
  const now = conditionsOf(start);
  const changed = (Object.keys(WORDS) as Condition[]).filter((name) => conditions[name]?.includes(now[name]) === false);
  return changed.map((name) => WORDS[name]);
}
