import { UsageError, type Candidate, type Strategy, type StrategySpec } from "@tl/core";
import { z } from "zod";
import { digest } from "../hash.js";
import { specOf, type Arm } from "../store/records.js";
import type { PlacedSpec } from "./loop-config.js";
import { createReplay, type Replay } from "./replay.js";
import { costOf, isRight, type StoredRun } from "./stored-run.js";

/** What a strategy gave on one trial. */
export interface Attempt extends Pick<Candidate, "answer" | "samples" | "verdict"> {
  correct: boolean;
  cost: number;
}

/** One strategy with one choice of options on one model: what the search builds loops from. */
export interface Part {
  id: number;
  /** Parts of a family share stored samples, so a loop may hold only one of them. */
  family: string;
  spec: PlacedSpec;
  /** By trial. */
  attempts: Attempt[];
}

const MAX_VARIANTS = 128;
/** Deadlines and tight budgets depend on timing, so a few trials may not come out as they did. */
const MAX_DRIFT = 0.05;

/** Every combination of the values that the options' schema marks as tunable, other than the one that ran. */
function variantsOf({ definition, spec }: Strategy): StrategySpec["options"][] {
  const { properties = {}, required = [] } = z.toJSONSchema(definition.options ?? z.object({}), {
    unrepresentable: "any",
  });
  let variants = [spec.options];
  for (const [key, schema] of Object.entries(properties)) {
    if (typeof schema !== "object" || !Array.isArray(schema.tunable)) continue;
    const values = new Set<unknown>([spec.options[key], ...(schema.tunable as unknown[])]);
    if (!required.includes(key)) values.add(undefined);
    variants = [...values].flatMap((value) => variants.map((options) => ({ ...options, [key]: value })));
  }
  return variants
    .slice(1, MAX_VARIANTS)
    .map((options) => JSON.parse(JSON.stringify(options)) as StrategySpec["options"]);
}

const replayAlone = (stored: StoredRun, spec: PlacedSpec): Promise<Replay> =>
  createReplay(stored, { stages: [{ strategies: [spec] }], critic: false });

/** Undefined as soon as the strategy needs a reply that was never stored, other than those that `failed` in the run. */
async function attemptsOf(stored: StoredRun, replay: Replay, failed?: Set<string>): Promise<Attempt[] | undefined> {
  const attempts: Attempt[] = [];
  for (const trial of stored.trials) {
    const { answer, candidates, usage } = await replay.solve(trial);
    if (failed && [...replay.unanswered].some((key) => !failed.has(key))) return undefined;
    const { samples = [], verdict } = candidates[0] ?? {};
    attempts.push({ answer, samples, verdict, correct: isRight(stored, trial, answer), cost: costOf(stored, usage) });
  }
  return attempts;
}

async function* family(stored: StoredRun, arm: Arm, spec: PlacedSpec): AsyncGenerator<Pick<Part, "spec" | "attempts">> {
  const asRun = await replayAlone(stored, spec);
  const attempts = (await attemptsOf(stored, asRun)) ?? [];
  const drifted = stored.trials.filter(({ byModel }, index) => {
    const solo = byModel.get(arm.model)?.solos.find(({ strategy }) => strategy === spec.name);
    return solo?.answer !== null && attempts[index]?.answer === null;
  });
  if (drifted.length > MAX_DRIFT * attempts.length) {
    throw new UsageError("It no longer makes the calls that the run stored. Run it again.");
  }
  yield { spec, attempts };

  for (const options of variantsOf(asRun.options.stages?.[0]?.strategies[0] as Strategy)) {
    // A schema may forbid some combinations of its tunable values.
    const replay = await replayAlone(stored, { ...spec, options }).catch(() => undefined);
    const own = replay && (await attemptsOf(stored, replay, asRun.unanswered));
    if (own) yield { spec: { ...spec, options }, attempts: own };
  }
}

/** Variants that draw the same samples and give the same answers are one part. */
const behaviourOf = ({ answer, samples }: Attempt): unknown => [
  answer,
  samples.map((one) => JSON.stringify(one)).sort(),
];

/** Reruns every strategy of the run, and each variant of it that the stored replies cover. */
export async function findParts(stored: StoredRun): Promise<{ parts: Part[]; skipped: string[] }> {
  const parts = new Map<string, Part>();
  const skipped: string[] = [];
  for (const arm of stored.manifest.arms) {
    const { stages, model } = specOf(arm);
    const inLoop = stages.flatMap(({ strategies }) => strategies);
    for (const name of arm.strategies) {
      // The baseline runs even when the loop does not hold it.
      const spec = inLoop.find((each) => each.name === name) ?? { use: name, name, options: {}, roles: {} };
      const label = `${name} on ${arm.model}`;
      try {
        for await (const found of family(stored, arm, { model, ...spec })) {
          const behaviour = digest([found.spec.model, found.attempts.map(behaviourOf)]);
          if (!parts.has(behaviour)) parts.set(behaviour, { id: parts.size, family: label, ...found });
        }
      } catch (error) {
        if (!UsageError.is(error)) throw error;
        skipped.push(`Left out ${label}: ${error.message}`);
      }
    }
  }
  if (parts.size === 0) throw new UsageError(`There is nothing to tune. ${skipped[0] ?? ""}`);
  return { parts: [...parts.values()], skipped };
}
