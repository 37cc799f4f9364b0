import type { SeriesOption } from "echarts";
import type { VNode } from "preact";
import { count, preciseDollars } from "../text.js";
import { AXIS, chart, COLOURS } from "./chart.js";

export interface CostPoint {
  name: string;
  isLoop: boolean;
  /** For one question: dollars if the chart is `priced`, and otherwise tokens. */
  cost: number;
  accuracy: { value: number; low: number; high: number };
}

export interface CostChart {
  priced: boolean;
  models: { name: string; rows: CostPoint[] }[];
  frontier: { cost: number; accuracy: number }[];
}

export function costChart({ priced, models, frontier }: CostChart): VNode | null {
  const costs = models.flatMap(({ rows }) => rows.map(({ cost }) => cost));
  if (costs.length === 0) return null;
  const isWide = Math.min(...costs) > 0 && Math.max(...costs) > 8 * Math.min(...costs);

  const series = models.flatMap(({ name, rows }, index): SeriesOption[] => {
    const color = COLOURS.series[index % COLOURS.series.length];
    const samePlace = (row: CostPoint): CostPoint[] =>
      rows.filter((r) => r.cost === row.cost && r.accuracy.value === row.accuracy.value);
    return [
      ...rows.map((row): SeriesOption => ({
        type: "line",
        symbol: "none",
        lineStyle: { color, opacity: 0.4, width: 2 },
        data: [row.accuracy.low, row.accuracy.high].map((end) => [row.cost, 100 * end]),
      })),
      {
        type: "scatter",
        name,
        symbolSize: 12,
        itemStyle: { color, opacity: 1 },
        label: { show: true, position: "right", formatter: ({ name }) => name, color: COLOURS.text },
        labelLayout: { moveOverlap: "shiftY" },
        data: rows
          .filter((row) => samePlace(row).at(-1) === row)
          .map((row) => ({
            name: samePlace(row)
              .map(({ name }) => name)
              .join(", "),
            symbol: row.isLoop ? "diamond" : "circle",
            value: [row.cost, 100 * row.accuracy.value],
          })),
      },
    ];
  });

  return chart(
    {
      grid: { left: 60, right: 150, top: 30 + 22 * Math.ceil(models.length / 2), bottom: 55 },
      legend: { top: 0, left: 50, textStyle: { color: COLOURS.text } },
      xAxis: {
        ...AXIS,
        type: isWide ? "log" : "value",
        name: `${priced ? "Cost" : "Tokens"} per question${isWide ? " (log scale)" : ""}`,
        nameGap: 32,
        axisLabel: { ...AXIS.axisLabel, formatter: priced ? preciseDollars : count },
      },
      yAxis: { ...AXIS, type: "value", scale: true, name: "Accuracy (%)", nameGap: 40 },
      series: [
        {
          type: "line",
          symbol: "none",
          lineStyle: { color: COLOURS.faint, type: "dashed", width: 1.5 },
          data: frontier.map(({ cost, accuracy }) => [cost, 100 * accuracy]),
        },
        ...series,
      ],
    },
    `Accuracy against ${priced ? "cost" : "tokens"}, with 95% intervals. The dashed frontier joins the choices that nothing cheaper beats.`,
  );
}
