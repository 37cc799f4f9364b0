import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { direct } from "@tl/strategy-direct";
import { AXIS, COLOURS } from "@tl/viewer/report";
import type { EChartsOption } from "echarts";
import { recordedModel } from "../../src/recorded/recorded-model.js";
import { dollars, percent, points, signedPoints } from "../../src/report/format.js";
import { executeRun } from "../../src/run/execute-run.js";
import { meansOf } from "../../src/tune/report.js";
import { pointOf, type Point } from "../../src/tune/search.js";
import { choose, measure, openTuner, searchFrontier, type Goal, type Tuner } from "../../src/tune/tuner.js";
import type { Figures } from "./figures.js";
import { loadRecording, mean } from "./recordings.js";

const SPLITS = 200;
/** The search scores a loop by the real loop's rulings. These first splits also rerun the written config in full. */
const RERUN_SPLITS = 3;

/** Dollars per million input and output tokens, from @pydantic/genai-prices 0.1.13. Llama is at Together's rates. */
const PRICES: Record<string, [number, number]> = {
  "gpt-4o-2024-08-06": [2.5, 10],
  "gpt-4o-mini-2024-07-18": [0.15, 0.6],
  "claude-3-5-sonnet-20241022": [3, 15],
  "claude-3-5-haiku-20241022": [0.8, 4],
  "gemini-1.5-flash": [0.075, 0.3],
  "Mistral-Large-2": [2, 6],
  "Meta-Llama-3.1-70B-Instruct": [0.88, 0.88],
  "Meta-Llama-3.1-8B-Instruct": [0.18, 0.18],
};

/** A panel as a sweep of `direct` over its models, through the bench's own runner and run directory. */
async function tunerFor(data: string, panel: string): Promise<Tuner> {
  const out = mkdtempSync(join(tmpdir(), "tl-figures-"));
  try {
    const loops = Object.entries(PRICES).map(([source, [inputPerMillion, outputPerMillion]]) => ({
      model: recordedModel(`recorded:${source}`, { inputPerMillion, outputPerMillion }),
      strategies: [direct()],
    }));
    const { run } = await executeRun({ dataset: await loadRecording(data, `panels/${panel}`), loops, out });
    return await openTuner(run);
  } finally {
    rmSync(out, { recursive: true });
  }
}

/** Means over the splits, on held-out questions, against the model that is best on the whole panel. */
interface Outcome {
  flag: string;
  accuracy: number;
  cost: number;
  gain: number;
  /** The standard deviation of the gain from split to split. */
  spread: number;
  costRatio: number;
}

interface Study {
  singles: Point[];
  best: Point;
  outcomes: Outcome[];
  asPredicted: boolean;
}

async function study(data: string, panel: string): Promise<Study> {
  const tuner = await tunerFor(data, panel);
  const everything = [...tuner.stored.trials.keys()];
  const alone = await Promise.all(tuner.parts.map((part) => tuner.score([[part]])));
  const singles = alone.flat().map((contender) => pointOf(contender, everything));
  const best = singles.reduce((a, b) => (b.accuracy > a.accuracy ? b : a));
  const goals = new Map<string, Goal>([
    ...[0, 0.5, 1].map((withinPoints): [string, Goal] => [`\`--within ${withinPoints}\``, { withinPoints }]),
    ["`--max-cost`, a quarter of the best model's", { maxCostUsd: best.cost / 4 }],
  ]);

  const splits: Omit<Outcome, "spread">[] = [];
  let asPredicted = true;
  for (let seed = 0; seed < SPLITS; seed++) {
    const { frontier, heldOut } = await searchFrontier(tuner, seed);
    const base = pointOf(best.contender, heldOut.flat());
    for (const [flag, goal] of goals) {
      const { contender } = choose(frontier, goal);
      const { accuracy, cost } = pointOf(contender, heldOut.flat());
      if (seed < RERUN_SPLITS) {
        const rerun = meansOf(await measure(tuner, contender, heldOut));
        asPredicted &&= Math.abs(rerun.accuracy - accuracy) < 0.01 && Math.abs(rerun.cost / cost - 1) < 0.01;
      }
      splits.push({ flag, accuracy, cost, gain: accuracy - base.accuracy, costRatio: cost / base.cost });
    }
  }
  const outcomes = [...goals.keys()].map((flag): Outcome => {
    const own = splits.filter((split) => split.flag === flag);
    const [accuracy, cost, gain, costRatio] = (["accuracy", "cost", "gain", "costRatio"] as const).map((key) =>
      mean(own.map((split) => split[key])),
    ) as [number, number, number, number];
    return {
      flag,
      accuracy,
      cost,
      gain,
      costRatio,
      spread: Math.sqrt(mean(own.map((split) => (split.gain - gain) ** 2))),
    };
  });
  return { singles, best, outcomes, asPredicted };
}

const modelOf = ({ contender }: Point): string =>
  contender.stages[0]?.[0]?.spec.model.join().replace("recorded:", "") ?? "";

function scatter({ singles, outcomes }: Study): EChartsOption {
  const label = { show: true, formatter: "{b}", color: COLOURS.text };
  // Labels go above a dot, unless another dot is there.
  const isUnder = (point: Point, other: Point): boolean =>
    Math.abs(Math.log(other.cost / point.cost)) < 0.5 &&
    other.accuracy > point.accuracy &&
    other.accuracy - point.accuracy < 0.03;
  return {
    grid: { left: 60, right: 70, top: 50, bottom: 55 },
    legend: { top: 8, left: 50, textStyle: { color: COLOURS.text } },
    xAxis: {
      ...AXIS,
      type: "log",
      name: "Cost per question (log scale)",
      nameGap: 32,
      axisLabel: { ...AXIS.axisLabel, formatter: dollars },
    },
    yAxis: { ...AXIS, type: "value", scale: true, name: "Accuracy (%)", nameGap: 40 },
    series: [
      {
        type: "scatter",
        name: "single models",
        symbolSize: 11,
        label,
        data: singles.map((point) => ({
          name: modelOf(point).replace(/^Meta-|-Instruct$|-2024.*/g, ""),
          value: [point.cost, 100 * point.accuracy],
          label: { position: singles.some((other) => isUnder(point, other)) ? "bottom" : "top" },
        })),
      },
      {
        type: "scatter",
        name: "tuned loops, held out",
        symbol: "diamond",
        symbolSize: 15,
        data: outcomes.map(({ cost, accuracy }) => [cost, 100 * accuracy]),
      },
    ],
  };
}

function table({ best, outcomes }: Study): string[][] {
  return [
    ["Choice", "Accuracy", "Against the best model (points)", "Cost per question", "Share of its cost"],
    [`best model: ${modelOf(best)}`, percent(best.accuracy), "", dollars(best.cost), ""],
    ...outcomes.map(({ flag, accuracy, gain, spread, cost, costRatio }) => [
      flag,
      percent(accuracy),
      `${signedPoints(gain)} ± ${points(spread)}`,
      dollars(cost),
      percent(costRatio),
    ]),
  ];
}

export async function tuning(data: string): Promise<Figures> {
  const easy = await study(data, "gsm8k-8-models");
  const hard = await study(data, "math-level5-8-models");
  const code = await study(data, "cruxeval-o-8-models");
  const byDefault = ({ outcomes }: Study): Outcome => outcomes.find(({ flag }) => flag === "`--within 1`") as Outcome;
  const prices = Object.entries(PRICES).map(([model, rates]) => [model, ...rates.map((rate) => `$${rate}`)]);
  return {
    tables: {
      "tune-gsm8k": table(easy),
      "tune-math": table(hard),
      "tune-cruxeval": table(code),
      prices: [["Model", "Input", "Output"], ...prices],
    },
    charts: { "tune-gsm8k": scatter(easy), "tune-math": scatter(hard) },
    targets: [
      [
        "GSM8K is within 0.5 points of the best model at a quarter of its cost",
        byDefault(easy).gain >= -0.005 && byDefault(easy).costRatio <= 0.25,
      ],
      ["MATH level 5 beats the best model by 3 points", byDefault(hard).gain >= 0.03],
      [
        "a rerun of each chosen config is within a point, and 1% of the cost, of its score",
        [easy, hard, code].every(({ asPredicted }) => asPredicted),
      ],
    ],
  };
}
