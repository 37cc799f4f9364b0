import type { EChartsOption, SeriesOption } from "echarts";
import type { VNode } from "preact";
import { AXIS, chart, COLOURS } from "./chart.js";

export interface Curve {
  name: string;
  answers: number;
  /** Expected calibration error. */
  ece: number;
  bins: { count: number; confidence: number; accuracy: number }[];
  riskCoverage: { coverage: number; risk: number }[];
}

const MAX_CURVE_POINTS = 200;
/** An error rate among fewer answers is noise, and one miss there would set the scale of the chart. */
const MIN_KEPT = 20;

function frame(curves: readonly Curve[], xName: string, yName: string, yMax?: number): EChartsOption {
  return {
    grid: { left: 60, right: 30, top: 30 + 22 * Math.ceil(curves.length / 2), bottom: 55 },
    legend: { top: 0, left: 50, textStyle: { color: COLOURS.text } },
    xAxis: { ...AXIS, type: "value", min: 0, max: 100, name: xName, nameGap: 32 },
    yAxis: { ...AXIS, type: "value", min: 0, max: yMax, name: yName, nameGap: 40 },
  };
}

function line(name: string, index: number): SeriesOption & { type: "line" } {
  return { type: "line", name, color: COLOURS.series[index % COLOURS.series.length], symbol: "circle" };
}

export function reliabilityDiagram(curves: readonly Curve[]): EChartsOption {
  const series = curves.map(({ name, answers, ece, bins }, index): SeriesOption => ({
    ...line(`${name}: ECE ${ece.toFixed(3)}`, index),
    data: bins.map(({ count, confidence, accuracy }) => ({
      value: [100 * confidence, 100 * accuracy],
      symbolSize: 4 + 22 * Math.sqrt(count / answers),
    })),
  }));
  const diagonal: SeriesOption = {
    type: "line",
    symbol: "none",
    lineStyle: { color: COLOURS.faint, type: "dashed", width: 1.5 },
    data: [0, 100].map((end) => [end, end]),
  };
  return { ...frame(curves, "Confidence (%)", "Right (%)", 100), series: [diagonal, ...series] };
}

export function riskCoverageCurve(curves: readonly Curve[]): EChartsOption {
  const series = curves.map(({ name, answers, riskCoverage }, index): SeriesOption => {
    const points = riskCoverage.filter(({ coverage }) => coverage >= Math.min(0.5, MIN_KEPT / answers));
    const stride = Math.ceil(points.length / MAX_CURVE_POINTS);
    const shown = points.filter((_, place) => (points.length - 1 - place) % stride === 0);
    const data = shown.map(({ coverage, risk }) => [100 * coverage, 100 * risk]);
    return { ...line(name, index), showSymbol: data.length < 20, symbolSize: 7, data };
  });
  return { ...frame(curves, "Answers kept (%)", "Wrong among those kept (%)"), series };
}

export function confidenceCharts(curves: readonly Curve[]): VNode[] {
  if (curves.length === 0) return [];
  return [
    chart(
      reliabilityDiagram(curves),
      "Reliability diagram: how often the loop was right at each confidence. A true probability lies on the dashed line. Larger dots hold more answers; small ones are mostly noise.",
    ),
    chart(
      riskCoverageCurve(curves),
      "Risk-coverage curve: the error rate if the loop kept only its most confident answers and abstained on the rest.",
    ),
  ];
}
