import { selfConsistency } from "@tl/strategy-self-consistency";
import { AXIS, COLOURS } from "@tl/viewer/report";
import type { EChartsOption } from "echarts";
import { percent } from "../../src/report/format.js";
import { fileLabel, times, type Figures } from "./figures.js";
import { geometricMean, loadRecording, mean, meansOf, play, sampleFiles, type Playing } from "./recordings.js";

const SOLVES_PER_FILE = 2000;

const voting = (options: Parameters<typeof selfConsistency>[0]): Playing => ({
  strategies: [selfConsistency({ samples: 40, ...options })],
});

const RULES = {
  "40 samples": voting({}),
  "0.95, serial": voting({ stopAt: 0.95, concurrency: 1 }),
  "0.95, waves": voting({ stopAt: 0.95 }),
  "0.8, waves": voting({ stopAt: 0.8 }),
  "5 samples": voting({ samples: 5 }),
  "5 samples, ties to the shortest": voting({ samples: 5, tieBreak: "shortest" }),
  "3 samples": voting({ samples: 3 }),
  "3 samples, ties to the shortest": voting({ samples: 3, tieBreak: "shortest" }),
  "0.8, ties to the shortest": voting({ stopAt: 0.8, tieBreak: "shortest" }),
  "0.8, votes weighted by 1/length": {
    ...voting({ stopAt: 0.8 }),
    scoreOf: ({ tokens = 1 }) => 1 / Math.max(1, tokens),
  },
} satisfies Record<string, Playing>;

type Rule = keyof typeof RULES;

/** Against the 40-sample vote on the same draws. Latency is in mean replies. */
interface Gain {
  accuracy: number;
  saving: number;
  points: number;
  latency: number;
}

const signed = (points: number): string => (points > 0 ? "+" : "") + points.toFixed(2);

function scatter(files: readonly Map<Rule, Gain>[]): EChartsOption {
  const shown: Rule[] = ["0.95, waves", "0.8, waves", "5 samples"];
  return {
    grid: { left: 60, right: 30, top: 50, bottom: 55 },
    legend: { top: 8, left: 50, textStyle: { color: COLOURS.text } },
    xAxis: {
      ...AXIS,
      type: "value",
      name: "Times fewer output tokens than 40 samples",
      nameGap: 32,
      axisLine: { ...AXIS.axisLine, onZero: false },
    },
    yAxis: { ...AXIS, type: "value", name: "Change in accuracy (points)", nameGap: 40 },
    series: shown.map((rule) => ({
      type: "scatter",
      name: rule,
      symbolSize: 11,
      data: files.map((gains) => [gains.get(rule)?.saving, gains.get(rule)?.points]),
    })),
  };
}

async function gainsOn(data: string, name: string): Promise<Map<Rule, Gain>> {
  const dataset = await loadRecording(data, `samples/${name}`);
  const repeats = Math.round(SOLVES_PER_FILE / dataset.questions.length);
  const gains = new Map<Rule, Gain>();
  let full: ReturnType<typeof meansOf> | undefined;
  for (const [rule, loop] of Object.entries(RULES)) {
    const { accuracy, tokens, latency, calls } = meansOf(await play(dataset, repeats, loop));
    full ??= { accuracy, tokens, latency, calls };
    const points = 100 * (accuracy - full.accuracy);
    gains.set(rule as Rule, {
      accuracy,
      points,
      saving: full.tokens / tokens,
      latency: latency / (full.tokens / full.calls),
    });
  }
  return gains;
}

export async function adaptive(data: string): Promise<Figures> {
  const files = new Map<string, Map<Rule, Gain>>();
  for (const name of sampleFiles(data, /__(aime|gpqa|math500)/)) files.set(name, await gainsOn(data, name));
  const rules = Object.keys(RULES) as Rule[];
  function overall(rule: Rule): Omit<Gain, "accuracy"> {
    const each = (key: keyof Gain): number[] => [...files.values()].map((gains) => gains.get(rule)?.[key] ?? NaN);
    return {
      saving: geometricMean(each("saving")),
      points: mean(each("points")),
      latency: geometricMean(each("latency")),
    };
  }
  const cell = ({ saving, points }: Gain): string => `${times(saving)} at ${signed(points)}`;
  const [careful, serial, hasty] = [overall("0.95, waves"), overall("0.95, serial"), overall("0.8, waves")];
  const tenths = (value: number): number => Number(value.toFixed(1));
  return {
    tables: {
      adaptive: [
        ["Rule", "Fewer tokens", "Accuracy (points)", "Latency (one call = 1)"],
        ...rules.map((rule) => [
          rule,
          times(overall(rule).saving),
          signed(overall(rule).points),
          times(overall(rule).latency),
        ]),
      ],
      "adaptive-files": [
        ["Recording", "40 samples", "`stopAt` 0.95", "`stopAt` 0.8"],
        ...[...files].map(([name, gains]) => [
          fileLabel(name),
          percent(gains.get("40 samples")?.accuracy ?? NaN),
          ...(["0.95, waves", "0.8, waves"] as const).map((rule) => cell(gains.get(rule) as Gain)),
        ]),
      ],
    },
    charts: { adaptive: scatter([...files.values()]) },
    targets: [
      ["stopAt 0.95 saves 2.8x for 0.1 points", tenths(careful.saving) >= 2.8 && tenths(careful.points) >= -0.1],
      ["stopAt 0.8 saves 6.4x for 0.9 points", tenths(hasty.saving) >= 6.4 && tenths(hasty.points) >= -0.9],
      [
        "waves cost what the serial rule does, in under half its time",
        careful.saving === serial.saving && careful.latency < serial.latency / 2,
      ],
    ],
  };
}
