import type { EChartsOption, SeriesOption } from "echarts";
import type { VNode } from "preact";
import { AXIS, chart, COLOURS } from "../report/page/chart.js";
import type { Run } from "../store/read-run.js";
import { obstacleToFit } from "./calibrate-run.js";
import { crossValidate } from "./fit.js";
import { metricsOf, reliability, riskCoverage, type Forecast } from "./metrics.js";
import { readObservations } from "./observations.js";

export interface Curve {
  name: string;
  forecasts: Forecast[];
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
  const series = curves.map(({ name, forecasts }, index): SeriesOption => ({
    ...line(`${name}: ECE ${metricsOf(forecasts).ece.toFixed(3)}`, index),
    data: reliability(forecasts).map(({ count, confidence, accuracy }) => ({
      value: [100 * confidence, 100 * accuracy],
      symbolSize: 4 + 22 * Math.sqrt(count / forecasts.length),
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
  const series = curves.map(({ name, forecasts }, index): SeriesOption => {
    const points = riskCoverage(forecasts).filter(
      ({ coverage }) => coverage >= Math.min(0.5, MIN_KEPT / forecasts.length),
    );
    const stride = Math.ceil(points.length / MAX_CURVE_POINTS);
    const shown = points.filter((_, place) => (points.length - 1 - place) % stride === 0);
    const data = shown.map(({ coverage, risk }) => [100 * coverage, 100 * risk]);
    return { ...line(name, index), showSymbol: data.length < 20, symbolSize: 7, data };
  });
  return { ...frame(curves, "Answers kept (%)", "Wrong among those kept (%)"), series };
}

/** The run's confidence for each model. For a lone model, also what `calibrate` would make of it. */
export async function confidenceCharts(run: Run): Promise<VNode[]> {
  const { arms } = run.manifest;
  const curves: Curve[] = [];
  for (const arm of arms) {
    const { questions, calibrated } = await readObservations(run, arm);
    if (questions.length === 0) continue;
    curves.push({
      name: `${arm.model} (${arm.source}, ${calibrated ? "calibrated" : "unfitted"})`,
      forecasts: questions.flat(),
    });
    if (arms.length > 1 || calibrated || obstacleToFit(questions)) continue;
    curves.push({ name: "after calibrate (cross-validated)", forecasts: crossValidate(questions, 0).flat() });
  }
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
