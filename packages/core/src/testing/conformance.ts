import { z } from "zod";
import { sameAnswer } from "../answer/index.js";
import type { Caps } from "../budget/caps.js";
import { canonicalJson } from "../canonical-json.js";
import type { Result } from "../trace/result.js";
import { mock } from "../mock/simulator.js";
import type { Model } from "../model/model.js";
import { checkStrategy, type Strategy } from "../strategy/strategy.js";
import { readTraces } from "../trace/read-traces.js";
import { messageOf } from "../usage-error.js";
import { garbageModels } from "./garbage.js";
import { QUESTION, runTrial, type Trial } from "./trial.js";

type Check = (strategy: Strategy) => Promise<void>;

/** Often wrong, so that strategies take their longer paths. */
const fallible = (latencyMs = 0): Model => mock({ skill: 0.5, answers: { [QUESTION]: "42" }, latencyMs });
const stalled = (): Model => fallible(60_000);

/** The first, second, middle and last of the calls that the strategy makes when nothing stops it. */
async function callsToStopAt(strategy: Strategy): Promise<number[]> {
  const { calls } = (await runTrial(strategy, { when: "with no limit", model: fallible() })).usage;
  return [...new Set([1, 2, Math.ceil(calls / 2), calls - 1, calls])].filter((call) => call >= 1 && call <= calls);
}

function behaviourOf({ answer, trace }: Result): string {
  const requests = trace.events.flatMap((event) =>
    event.type === "call.start" ? canonicalJson([event.id, event.role, event.messages, event.temperature]) : [],
  );
  return canonicalJson([answer, requests.sort()]);
}

const keepsNoState: Check = async (strategy) => {
  const ask = (when: string, question = QUESTION): Promise<Result> =>
    runTrial(strategy, { when, question, model: fallible() });
  const other = (): Promise<Result> => ask("on a second question", "How many days are in 3 weeks?");
  const first = await ask("on a first question");
  await other();
  const again = await ask("on the first question again");
  const [alongside] = await Promise.all([ask("on two questions at once"), other()]);
  for (const [when, result] of Object.entries({ "after another": again, "alongside another": alongside })) {
    if (behaviourOf(result) === behaviourOf(first)) continue;
    throw new Error(`${when}, one question led to other requests or another answer. Keep variables inside run.`);
  }
};

const answers: Check = async (strategy) => {
  const kinds: [unknown, Omit<Trial, "model">][] = [
    ["42", { when: "for a short answer" }],
    ["42", { when: "with a verifier", verify: (answer) => sameAnswer(answer, "42") }],
    ["even", { when: "for a choice", question: "Is 6 times 7 odd or even?", choices: ["odd", "even"] }],
    [{ pencils: 42 }, { when: "for a typed answer", schema: z.object({ pencils: z.int() }) }],
    ["There are six boxes.\n\nEach holds seven, so 42 in all.", { when: "for a long answer", answerKind: "long" }],
  ];
  for (const [right, trial] of kinds) {
    const { answer, value, error } = await runTrial(strategy, {
      ...trial,
      model: mock({ skill: 1, answers: () => right }),
    });
    if (canonicalJson(value ?? answer) === canonicalJson(right)) continue;
    const gave = answer === null ? `no answer (${error?.message})` : JSON.stringify(answer);
    throw new Error(`${trial.when}, from a model that is always right, it gave ${gave}. Ask for field.answer().`);
  }
};

const stopsOnBudget: Check = async (strategy) => {
  const callCaps = (await callsToStopAt(strategy)).map((maxCalls) => ({ maxCalls }));
  const budgets: Caps[] = [...callCaps, { maxTokens: 1 }, { maxTokens: 3000 }];
  for (const budget of budgets) {
    await runTrial(strategy, { when: `with a budget of ${JSON.stringify(budget)}`, model: fallible(), budget });
  }
  await runTrial(strategy, { when: "at a deadline", model: stalled(), budget: { maxSeconds: 0.02 } });
};

const stopsOnAbort: Check = async (strategy) => {
  for (const call of await callsToStopAt(strategy)) {
    const caller = new AbortController();
    const sound = fallible();
    let calls = 0;
    const model: Model = {
      ...sound,
      generate(request) {
        if (++calls < call) return sound.generate(request);
        caller.abort();
        return stalled().generate(request);
      },
    };
    await runTrial(strategy, { when: `aborted in call ${call}`, model, signal: caller.signal }).catch((error) => {
      if (error !== caller.signal.reason) throw error;
    });
  }
};

const survivesGarbage: Check = async (strategy) => {
  for (const [garbage, model] of garbageModels()) await runTrial(strategy, { when: `given ${garbage}`, model });
};

const replays: Check = async (strategy) => {
  for (const budget of [{}, { maxCalls: 3 }]) {
    // With latency, calls end out of order.
    const live = await runTrial(strategy, { when: "while being recorded", model: fallible(2), budget });
    const [replay] = readTraces(live.trace.toJsonLines());
    const when = "in a replay, where clocks, random numbers and outside facts must come through ctx.step";
    const { answer } = await runTrial(strategy, { when, model: fallible(), budget, replay });
    if (answer !== live.answer) throw new Error(`${when}, its answer changed.`);
  }
};

/** State goes first, since a cache that other checks had filled would look like none. */
const CHECKS: Record<string, Check> = {
  "keeps no state": keepsNoState,
  "answers on the simulator": answers,
  "stops on budget": stopsOnBudget,
  "stops on abort": stopsOnAbort,
  "survives garbage": survivesGarbage,
  replays,
};

/**
 * Checks that a strategy answers on the simulator, stops on budget and abort, survives garbage, keeps no state and
 * replays. It rejects with a line for each check that failed, so it works in any test runner, with real timers.
 * It calls none of the strategy's own models.
 */
export async function checkConformance(strategy: Strategy): Promise<void> {
  checkStrategy(strategy);
  const failures: string[] = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    await check(strategy).catch((error: unknown) => failures.push(`- ${name}: ${messageOf(error)}`));
  }
  if (failures.length > 0) throw new Error([`Strategy "${strategy.name}" fails these checks:`, ...failures].join("\n"));
}
