import { join } from "node:path";
import type { Candidate } from "@tl/core";
import { accepts, decide, isRefused, turnRules } from "@tl/core/decision";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { seedOf } from "../../src/hash.js";
import { soloLoop } from "../../src/learn/cascade-loop.js";
import type { Agreement, Cascade } from "../../src/learn/cascade.js";
import { certify } from "../../src/learn/certify.js";
import { messagesOf } from "../../src/learn/conversations.js";
import { agreementOf, baselineOf, play } from "../../src/learn/measure.js";
import { planLearning } from "../../src/learn/plan.js";
import { searchCascades } from "../../src/learn/search.js";
import { Trial } from "../../src/learn/trial.js";
import { recordedModel } from "../../src/recorded/recorded-model.js";
import { percent } from "../../src/report/format.js";
import { sum } from "../../src/stats/sum.js";
import type { Figures } from "./figures.js";
import { PANEL_PRICES } from "./prices.js";
import { mean } from "./recordings.js";

const DRAWS = 200;
const SIZES = [500, 2000];
const MAX_CHANGE = 0.05;
const GUARD_RATE = 0.1;
/** The traffic over which learning's cost is spread, the learned-on requests included. */
const HORIZON = 20_000;
/** The draws decide by core's pure functions. In these first ones, the chosen loop also runs in full. */
const RERUN_DRAWS = 2;

type Prices = Record<string, readonly [number, number]>;

const MMLU_PRICES: Prices = {
  "gemini-1.5-pro-002": [1.25, 5],
  "gemini-1.5-flash-002": [0.075, 0.3],
  "DeepSeek-Coder-V2": [0.14, 0.28],
  "Meta-Llama-3_1-70B-Instruct": [0.88, 0.88],
  "Meta-Llama-3_1-8B-Instruct": [0.18, 0.18],
};

/** These seven are of one size and have no list price, so the reference is given a notional one of 20 times theirs. */
const TOOL_PRICES: Prices = {
  "Qwen3-8B-FC": [2, 8],
  ...Object.fromEntries(
    [
      "ToolACE-2-8B",
      "watt-tool-8B",
      "Llama-xLAM-2-8b-fc-r",
      "Ministral-8B-Instruct-2410",
      "CoALM-8B",
      "Llama-3.1-8B-Instruct",
    ].map((source) => [source, [0.1, 0.4] as const]),
  ),
};

/** The first model of each is the reference. Targets are the cost that a simpler search reached, by size. */
const PANELS: { name: string; file: string; prices: Prices; targets?: number[]; answerKind?: "short" }[] = [
  { name: "GSM8K", file: "panels/gsm8k-8-models", prices: PANEL_PRICES, targets: [0.18, 0.11], answerKind: "short" },
  {
    name: "CRUXEval-O",
    file: "panels/cruxeval-o-8-models",
    prices: PANEL_PRICES,
    targets: [0.74, 0.68],
    answerKind: "short",
  },
  { name: "MATH level 5", file: "panels/math-level5-8-models", prices: PANEL_PRICES, answerKind: "short" },
  { name: "MMLU-Pro", file: "panels/mmlu-pro-5-models", prices: MMLU_PRICES, answerKind: "short" },
  { name: "Tool calls", file: "structured/tool-calls-bfcl-7-models", prices: TOOL_PRICES },
];

interface Decided {
  isChanged: boolean;
  isEarly: boolean;
  /** The cheap models that it called. */
  called: number[];
}

/** One request with every model's reply. */
interface Case {
  agreement: Agreement;
  decide: (cascade: Cascade) => Decided;
  rerun: (cascade: Cascade) => ReturnType<typeof play>;
}

async function casesOf(data: string, { file, prices, answerKind }: (typeof PANELS)[number]): Promise<Case[]> {
  const [reference, ...models] = Object.entries(prices).map(([source, [inputPerMillion, outputPerMillion]]) =>
    recordedModel(`recorded:${source}`, { inputPerMillion, outputPerMillion }),
  );
  if (!reference) return [];
  const dataset = join(data, `${file}.jsonl.gz`);
  const { lineup, requests } = await planLearning({
    dataset,
    reference,
    models,
    settings: { answerKind },
    out: "unused.json",
  });
  const ledger = { byRequest: new Map(), spentUsd: 0, add: () => undefined, close: () => Promise.resolve() };
  const stop = (reason: unknown): never => {
    throw reason;
  };

  const cases: Case[] = [];
  for (const request of requests) {
    const trial = new Trial(request, { lineup, ledger, seed: 0, stop });
    const { result } = (await baselineOf(trial, lineup, 1)) ?? {};
    if (!result) continue;
    const solos = await Promise.all(models.map((_, index) => trial.solve(soloLoop(lineup, index))));
    const candidates = solos.map(({ candidates: [only] }) => only as Candidate);
    const rules = turnRules(messagesOf(request).at(-1)?.content ?? "", { answerKind, ...request.options });
    const wanted = result.candidates[0]?.answer ?? "";
    const decideOn = (cascade: Cascade): Decided => {
      const [called, seated]: [number[], Candidate[]] = [[], []];
      for (const [stage, { models: added, acceptAt }] of cascade.entries()) {
        called.push(...added);
        seated.push(...added.map((model) => ({ ...(candidates[model] as Candidate), stage })));
        const decision = decide(seated, rules);
        if (isRefused(seated)) return { isChanged: true, isEarly: true, called };
        if (decision && accepts(decision.evidence, { acceptAt, acceptFreeText: false }))
          return { isChanged: !rules.same(wanted, decision.winner.answer), isEarly: true, called };
      }
      return { isChanged: false, isEarly: false, called };
    };
    const agreement = await agreementOf(trial, lineup, result);
    cases.push({ agreement, decide: decideOn, rerun: (cascade) => play(trial, lineup, result, cascade) });
  }
  return cases;
}

/** A loop on the whole file. Costs are shares of the reference's. */
interface Truth {
  decided: Decided[];
  changed: number;
  cost: number;
  guardedCost: number;
}

const costOf = ({ agreement }: Case, models: Iterable<number>): number =>
  sum([...models], (model) => agreement.costs[model] ?? 0);

function truthsOf(cases: readonly Case[]): (cascade: Cascade) => Truth {
  const known = new Map<string, Truth>();
  const referenceCost = sum(cases, ({ agreement }) => agreement.referenceCost);
  return (cascade) => {
    const remembered = known.get(JSON.stringify(cascade));
    if (remembered) return remembered;
    const decided = cases.map((one) => one.decide(cascade));
    const total = (rate: number): number =>
      sum([...cases.entries()], ([index, one]) => {
        const { called, isEarly } = decided[index] as Decided;
        return costOf(one, called) + (isEarly ? rate : 1) * one.agreement.referenceCost;
      }) / referenceCost;
    const changed = mean(decided.map(({ isChanged }) => Number(isChanged)));
    const truth = { decided, changed, cost: total(0), guardedCost: total(GUARD_RATE) };
    known.set(JSON.stringify(cascade), truth);
    return truth;
  };
}

interface Draw extends Truth {
  cascade: Cascade;
  /** The cheap calls that learning made, in requests to the reference. */
  learningCost: number;
}

/** Requests are drawn with replacement, so the file is their population and a loop's true share is known. */
async function draw(
  cases: readonly Case[],
  truthOf: (cascade: Cascade) => Truth,
  size: number,
  seed: number,
): Promise<Draw> {
  const random = xoroshiro128plus(seedOf("learning", size, seed));
  random.jump();
  const drawn = Array.from({ length: size }, () => uniformInt(random, 0, cases.length - 1));
  const caseOf = (request: number): Case => cases[drawn[request] as number] as Case;
  let spent = 0;
  const { chosen } = await certify({
    units: drawn.map((_, request) => [request]),
    agreementsOf(requests) {
      const agreements = requests.map((request) => caseOf(request).agreement);
      spent += sum(agreements, ({ costs }) => sum(costs, (cost) => cost));
      return Promise.resolve(agreements);
    },
    changesOf(requests, cascades) {
      const truths = cascades.map(truthOf);
      const changes = requests.map((request): [number, boolean[]] => {
        const decided = truths.map((truth) => truth.decided[drawn[request] as number] as Decided);
        spent += costOf(caseOf(request), new Set(decided.flatMap(({ called }) => called)));
        return [request, decided.map(({ isChanged }) => isChanged)];
      });
      return Promise.resolve(new Map(changes));
    },
    maxChange: MAX_CHANGE,
    guardRate: GUARD_RATE,
    seed,
  });
  const cascade = chosen?.cascade ?? [];
  return {
    ...truthOf(cascade),
    cascade,
    learningCost: spent / mean(cases.map(({ agreement }) => agreement.referenceCost)),
  };
}

async function runsAsDecided(cases: readonly Case[], { cascade, decided }: Draw): Promise<boolean> {
  for (const [index, one] of cases.entries()) {
    const { isEarly, change } = await one.rerun(cascade);
    if (isEarly !== decided[index]?.isEarly || (change !== undefined) !== decided[index].isChanged) return false;
  }
  return true;
}

export async function learning(data: string): Promise<Figures> {
  const header = [
    "Panel",
    "Requests",
    "Over 5%",
    "Changed",
    "Cost",
    "Best possible",
    "With guard",
    "With learning too",
  ];
  const rows: string[][] = [];
  const targets: Figures["targets"] = [];
  for (const panel of PANELS) {
    const cases = await casesOf(data, panel);
    const truthOf = truthsOf(cases);
    const found = searchCascades(
      cases.map(({ agreement }) => agreement),
      { mostChanged: MAX_CHANGE * cases.length, guardRate: 0 },
    );
    const best = Math.min(
      1,
      ...found
        .map(({ cascade }) => truthOf(cascade))
        .flatMap(({ changed, cost }) => (changed <= MAX_CHANGE ? cost : [])),
    );
    for (const [place, size] of SIZES.entries()) {
      const draws: Draw[] = [];
      for (let seed = 0; seed < DRAWS; seed++) draws.push(await draw(cases, truthOf, size, seed));
      const meanOf = (key: "changed" | "cost" | "guardedCost" | "learningCost"): number =>
        mean(draws.map((one) => one[key]));
      const over = draws.filter(({ changed }) => changed > MAX_CHANGE).length;
      const overall = (size + meanOf("learningCost") + (HORIZON - size) * meanOf("guardedCost")) / HORIZON;
      const costs = [meanOf("cost"), best, meanOf("guardedCost"), overall].map((cost) => cost.toFixed(2));
      rows.push([
        panel.name,
        size.toLocaleString("en-US"),
        `${over} of ${DRAWS}`,
        percent(meanOf("changed")),
        ...costs,
      ]);
      console.error(
        `${panel.name}, ${size}: learning cost as much as ${Math.round(meanOf("learningCost"))} requests to the reference`,
      );

      const subject = `${panel.name} with ${size} requests`;
      targets.push([`${subject}: at most 5% of draws change over 5%`, over <= 0.05 * DRAWS]);
      const target = panel.targets?.[place];
      if (target) targets.push([`${subject}: cost at most ${target}`, Number(costs[0]) <= target]);
      const reruns = draws.filter(({ cascade }) => cascade.length > 0).slice(0, RERUN_DRAWS);
      for (const one of reruns)
        targets.push([`${subject}: the real loop answers as was decided`, await runsAsDecided(cases, one)]);
    }
  }
  return { tables: { learning: [header, ...rows] }, targets };
}
