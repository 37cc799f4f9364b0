import type { Candidate } from "@tl/core";
import { decide, unfittedConfidence } from "@tl/core/decision";

/** How the loop would rule at the end of a stage. */
export interface Ruling {
  /** The winner's place among the models so far. */
  winner: number;
  confidence: number;
  votes: number;
}

const NO_USAGE = { inputTokens: 0, outputTokens: 0, calls: 0, costUsd: 0, seconds: 0 };

function candidateOf(group: number, place: number, stage: number): Candidate {
  const answer = group < 0 ? null : String(group);
  return {
    strategy: String(place),
    stage,
    status: answer === null ? "failed" : "answered",
    answer,
    reasoning: "",
    samples: answer === null ? [] : [{ answer }],
    stopReason: "done",
    usage: NO_USAGE,
  };
}

/** A ruling depends only on which answers agree, so core decides each pattern of agreement once. */
export class Rulings {
  readonly #byShape = new Map<string, Map<number, Ruling | undefined>>();

  /** Gives the ruling after the last of these stages, from a request's answers by model. */
  after(stages: readonly (readonly number[])[]): (groups: readonly number[]) => Ruling | undefined {
    const models = stages.flat();
    const stageOf = stages.flatMap((own, stage) => own.map(() => stage));
    const known = this.#byShape.get(stageOf.join()) ?? new Map<number, Ruling | undefined>();
    this.#byShape.set(stageOf.join(), known);
    const seated = models.map(() => 0);

    return (groups) => {
      let pattern = 0;
      for (let place = 0; place < models.length; place++) {
        const group = (seated[place] = groups[models[place] as number] as number);
        pattern = pattern * (models.length + 1) + (group < 0 ? 0 : seated.indexOf(group) + 1);
      }
      if (!known.has(pattern)) known.set(pattern, rule(seated, stageOf));
      return known.get(pattern);
    };
  }
}

function rule(groups: readonly number[], stageOf: readonly number[]): Ruling | undefined {
  const candidates = groups.map((group, place) => candidateOf(group, place, stageOf[place] ?? 0));
  const decision = decide(candidates, { same: (a, b) => a === b, areOpen: () => false });
  if (!decision) return undefined;
  const { winner, evidence } = decision;
  const votes = Math.round(evidence.share * evidence.samples);
  return { winner: Number(winner.strategy), confidence: unfittedConfidence(evidence), votes };
}
