import type { Evidence } from "@tl/core";
import { unfittedConfidence } from "@tl/core/decision";
import type { Stage } from "./scorer.js";
import type { Variant } from "./variants.js";

/** A variant with its mean cost. */
export interface Priced {
  variant: Variant;
  cost: number;
}

const MAX_STAGES = 3;
const MAX_AGREEING = 4;

const stageOf = (...members: Priced[]): Stage => ({ variants: members.map(({ variant }) => variant) });

const firstOfEachFamily = (members: readonly Priced[]): Priced[] =>
  members.filter(({ variant }, i) => members.findIndex((other) => other.variant.family === variant.family) === i);

/** Votes of the best two, the best three and so on. `ranked` has the most accurate first, here and below. */
export function* votes(ranked: readonly Priced[]): Generator<Stage> {
  const leaders = firstOfEachFamily(ranked);
  for (let size = 2; size <= leaders.length; size++) yield stageOf(...leaders.slice(0, size));
}

/** One or two variants, and then a dearer one. */
export function* twoStages(ranked: readonly Priced[]): Generator<Stage[]> {
  for (const [index, first] of ranked.entries()) {
    for (const early of [[first], ...ranked.slice(index + 1).map((second) => [first, second])]) {
      const dearer = ranked.filter(({ cost }) => early.every((one) => cost > one.cost));
      for (const last of dearer) yield [stageOf(...early), stageOf(last)];
    }
  }
}

/** The threshold that accepts an answer once `agreeing` of `samples` equal votes are for it. */
function thresholdFor(agreeing: number, samples: number): number {
  const votes = { samples, share: agreeing / samples, agreement: (agreeing - 1) / (samples - 1) };
  return Math.floor(100 * unfittedConfidence({ ...votes, rubric: null, verified: null } as Evidence) - 1e-6) / 100;
}

/** Asks single models one by one, cheapest first, until enough agree. A dearer one is the last resort. */
export function* agreementCascades(ranked: readonly Priced[]): Generator<Stage[]> {
  const byCost = firstOfEachFamily(ranked.filter(({ variant }) => variant.isOneCall)).sort((a, b) => a.cost - b.cost);
  for (let agreeing = 2; agreeing <= MAX_AGREEING; agreeing++) {
    const early: Stage[] = [];
    for (let asked = agreeing; asked < byCost.length; asked++) {
      const added = byCost.slice(early.length === 0 ? 0 : asked - 1, asked);
      early.push({
        ...stageOf(...ranked.filter((one) => added.includes(one))),
        acceptAt: thresholdFor(agreeing, asked),
      });
      for (const last of ranked.filter(({ cost }) => cost > (byCost[asked - 1]?.cost ?? 0))) {
        yield [...early, stageOf(last)];
      }
    }
  }
}

/** The loop with one more variant: in any of its stages, or as a new last one. A tie goes to the first, so the best leads. */
export function* growths(stages: readonly Stage[], ranked: readonly Priced[]): Generator<Stage[]> {
  if (stages.length > MAX_STAGES) return;
  const order = ranked.map(({ variant }) => variant);
  const plain = stages.map(({ variants }): Stage => ({ variants }));
  for (const added of order) {
    const joined = ({ variants }: Stage): Stage => ({
      variants: [...variants, added].sort((a, b) => order.indexOf(a) - order.indexOf(b)),
    });
    for (const grown of plain) yield plain.map((stage) => (stage === grown ? joined(stage) : stage));
    if (plain.length < MAX_STAGES) yield [...plain, { variants: [added] }];
  }
}
