import type { Calibration } from "@tl/core";
import type { Run } from "../store/read-run.js";
import type { Arm } from "../store/records.js";

/** A run that varied a condition more than this, as with a schema for each question, was fitted across it. */
const MAX_VALUES = 16;

/** The system prompts, schemas and efforts that the fit saw. Undefined if the run is too old to have kept them. */
export async function conditionsIn(run: Run, arm: Arm): Promise<Calibration["conditions"]> {
  const seen = new Map<string, Set<string>>();
  for await (const { model, conditions } of run.results()) {
    if (model !== arm.model) continue;
    for (const [name, value] of Object.entries(conditions ?? {}))
      seen.set(name, (seen.get(name) ?? new Set<string>()).add(value));
  }
  // A recording's room for thinking is just the length of its longest reply.
  if (arm.source === "recorded") seen.delete("thinking");
  const kept = [...seen].flatMap(([name, values]) => (values.size > MAX_VALUES ? [] : [[name, [...values].sort()]]));
  return kept.length > 0 ? (Object.fromEntries(kept) as Calibration["conditions"]) : undefined;
}
