import { zodSchema } from "@tl/config/app";
import { createLoop, defineStrategy, type Draft, type Loop, type Model, type Strategy, type Verdict } from "@tl/core";
import type { Attempt, Part } from "./parts.js";
import type { StoredRun } from "./stored-run.js";

/** How things stood when a stage ended. `winner` counts strategies across stages, and is -1 with no answer. */
export interface Ruling {
  winner: number;
  confidence: number;
  verified: boolean;
}

/** An attempt with its answers replaced by numbers, equal answers by the same one. -1 is a lost draw. */
interface Ballot {
  answer: number;
  verdict?: Verdict;
  samples: [answer: number, pass?: boolean, score?: number][];
}

const NO_MODEL: Model = { id: "none", generate: () => Promise.reject(new Error("The referee makes no calls.")) };

/** Numbers each trial's answers by the run's own comparison, which only a strategy can reach. */
async function ballotsOf({ trials, settings }: StoredRun, parts: readonly Part[]): Promise<Ballot[][]> {
  const ballots: Ballot[][] = parts.map(() => []);
  let trial = 0;
  const numbering = defineStrategy({
    name: "numbering",
    run(ctx) {
      const seen: string[] = [];
      const numberOf = (answer: string | null): number => {
        if (answer === null) return -1;
        const known = seen.findIndex((other) => ctx.same(answer, other));
        return known < 0 ? seen.push(answer) - 1 : known;
      };
      for (const { id, attempts } of parts) {
        const { answer, verdict, samples } = attempts[trial] as Attempt;
        const cast = samples.map((one): Ballot["samples"][number] => [numberOf(one.answer), one.pass, one.score]);
        ballots[id]?.push({ answer: numberOf(answer), verdict, samples: cast.sort(([a], [b]) => a - b) });
      }
      return Promise.resolve(undefined);
    },
  });
  const { answerKind, choices, voteOn, schema } = settings;
  const loop = createLoop({
    model: NO_MODEL,
    strategies: [numbering()],
    answerKind,
    choices,
    voteOn,
    schema: schema && zodSchema(schema),
  });
  for (; trial < trials.length; trial++) await loop.solve(trials[trial]?.question.input ?? "");
  return ballots;
}

/** Renumbers from 0, so that ballots which agree in the same way give the same text whatever the question. */
function patternOf(ballots: readonly Ballot[]): string {
  const order: number[] = [];
  const renumber = (answer: number): number =>
    answer < 0 ? -1 : order.includes(answer) ? order.indexOf(answer) : order.push(answer) - 1;
  return JSON.stringify(
    ballots.map(({ answer, verdict, samples }) => [
      renumber(answer),
      verdict,
      samples.map(([one, pass, score]) => [renumber(one), pass, score]),
    ]),
  );
}

type Pattern = [answer: number, verdict: Verdict | null, samples: [number, boolean | null, number | null][]][];

/** Casts its seat's ballot from the pattern, which is passed as the question. The verdict rides in the reasoning. */
function seat(place: number): () => Strategy {
  return defineStrategy({
    name: `seat-${place}`,
    run({ question }): Promise<Draft | undefined> {
      const [answer, verdict, cast] = (JSON.parse(question) as Pattern)[place] as Pattern[number];
      const text = (one: number, pass?: boolean | null): string => `${one} ${pass ?? ""}`;
      const samples = cast.map(([one, pass, score]) => ({
        answer: one < 0 ? null : text(one, pass),
        pass: pass ?? undefined,
        score: score ?? undefined,
      }));
      return Promise.resolve(
        answer < 0
          ? undefined
          : { answer: text(answer, verdict?.pass), reasoning: JSON.stringify(verdict ?? {}), samples },
      );
    },
  });
}

/**
 * Asks the real loop how it would rule on stored attempts, with every stage run. With no critic a ruling depends only
 * on which answers agree, so each pattern of agreement is solved once, and thousands of loops cost little.
 */
export class Referee {
  readonly #shapes = new Map<string, { loop: Loop; rulings: Map<string, Ruling[]> }>();

  private constructor(
    private readonly ballots: Ballot[][],
    private readonly hasVerifier: boolean,
  ) {}

  static async for(stored: StoredRun, parts: readonly Part[]): Promise<Referee> {
    return new Referee(await ballotsOf(stored, parts), stored.settings.verify !== undefined);
  }

  /** For each trial, a ruling for each stage that ran. A verified answer ends the stages. */
  async rule(stages: readonly Part[][]): Promise<Ruling[][]> {
    const { loop, rulings } = this.#shaped(stages.map(({ length }) => length));
    const seated = stages.flat().map(({ id }) => this.ballots[id] ?? []);
    const all: Ruling[][] = [];
    for (const trial of seated[0]?.keys() ?? []) {
      const pattern = patternOf(seated.map((ballots) => ballots[trial] as Ballot));
      const own = rulings.get(pattern) ?? (await solve(loop, pattern));
      rulings.set(pattern, own);
      all.push(own);
    }
    return all;
  }

  #shaped(sizes: number[]): { loop: Loop; rulings: Map<string, Ruling[]> } {
    const known = this.#shapes.get(sizes.join());
    if (known) return known;
    let place = 0;
    const loop = createLoop({
      model: NO_MODEL,
      critic: false,
      sameAnswer: (a, b) => a === b,
      stages: sizes.map((length) => ({ strategies: Array.from({ length }, () => seat(place++)()) })),
      verify: this.hasVerifier ? (_, { reasoning }) => JSON.parse(reasoning) as Verdict : undefined,
    });
    const shaped = { loop, rulings: new Map<string, Ruling[]>() };
    this.#shapes.set(sizes.join(), shaped);
    return shaped;
  }
}

async function solve(loop: Loop, pattern: string): Promise<Ruling[]> {
  const { trace, candidates } = await loop.solve(pattern, { answerKind: "short" });
  return trace.events.flatMap((event) => {
    if (event.type !== "stage.end") return [];
    const winner = candidates.findIndex(({ strategy }) => strategy === event.winner);
    return { winner, confidence: event.confidence, verified: event.evidence?.verified === true };
  });
}
