import type { Arrangement } from "./loop-config.js";
import type { Attempt, Part } from "./parts.js";
import type { Referee, Ruling } from "./referee.js";

/** A loop, and how it does on every trial. */
export interface Contender {
  arrangement: Arrangement;
  /** Empty for the loop that the run itself used, which is not built from parts. */
  stages: readonly Part[][];
  correct: Uint8Array;
  cost: Float32Array;
}

/** The values of `acceptAt` to try. They fall between the unfitted confidences of small votes. */
const THRESHOLDS = [0.25, 0.4, 0.6, 0.72, 0.8, 0.88];

const accepts = (ruling: Ruling | undefined, acceptAt = Infinity): boolean =>
  ruling !== undefined && ruling.winner >= 0 && (ruling.verified || ruling.confidence >= acceptAt);

/** The thresholds that stop different numbers of trials at this stage. One that stops all, or none, is no gate. */
function thresholdsFor(rulings: readonly Ruling[][], stage: number): number[] {
  const reached = rulings.filter(({ length }) => length > stage);
  const stopped = THRESHOLDS.map((threshold) => reached.filter((own) => accepts(own[stage], threshold)).length);
  return THRESHOLDS.filter(
    (_, i) => stopped[i] !== stopped[i - 1] && stopped[i] !== 0 && stopped[i] !== reached.length,
  );
}

function contender(stages: readonly Part[][], gates: readonly number[], rulings: readonly Ruling[][]): Contender {
  const seated = stages.flat();
  const [correct, cost] = [new Uint8Array(rulings.length), new Float32Array(rulings.length)];
  rulings.forEach((own, trial) => {
    let spent = 0;
    for (const [stage, ruling] of own.entries()) {
      for (const { attempts } of stages[stage] ?? []) spent += (attempts[trial] as Attempt).cost;
      correct[trial] = Number(seated[ruling.winner]?.attempts[trial]?.correct ?? false);
      if (accepts(ruling, gates[stage])) break;
    }
    cost[trial] = spent;
  });
  const arranged = stages.map((parts, i) => ({ strategies: parts.map(({ spec }) => spec), acceptAt: gates[i] }));
  return { arrangement: { stages: arranged, critic: false }, stages, correct, cost };
}

/** Gives the contenders that some stages make, one for each choice of gates. */
export type Scorer = (stages: readonly Part[][]) => Promise<Contender[]>;

export const keyOf = (stages: readonly Part[][]): string =>
  stages.map((parts) => parts.map(({ id }) => id).join()).join(">");

export function createScorer(referee: Referee): Scorer {
  const known = new Map<string, Contender[]>();
  return async (stages) => {
    const key = keyOf(stages);
    const remembered = known.get(key);
    if (remembered) return remembered;
    const rulings = await referee.rule(stages);
    let choices: number[][] = [[]];
    for (let stage = 0; stage < stages.length - 1; stage++) {
      choices = thresholdsFor(rulings, stage).flatMap((threshold) => choices.map((gates) => [...gates, threshold]));
    }
    const contenders = choices.map((gates) => contender(stages, gates, rulings));
    known.set(key, contenders);
    return contenders;
  };
}
