import { count } from "@tl/viewer/text";
import type { SeriesOption } from "echarts";
import type { VNode } from "preact";
import { dollars } from "../format.js";
import { frontier } from "../frontier.js";
import type { Report, Row } from "../summarize.js";
import { AXIS, chart, COLOURS } from "./chart.js";

export function costChart({ models }: Report): VNode | null {
  const rows = models.flatMap((model) => model.rows);
  if (rows.length === 0) return null;
  const priced = rows.every(({ costUsd }) => costUsd !== null) && rows.some(({ costUsd }) => costUsd);
  const cost = (row: Row): number => (priced ? (row.costUsd ?? 0) : row.inputTokens + row.outputTokens);
  const costs = rows.map(cost);
  const isWide = Math.min(...costs) > 0 && Math.max(...costs) > 8 * Math.min(...costs);
  const best = frontier(rows.map((row) => ({ cost: cost(row), accuracy: row.accuracy.value })));

  const series = models.flatMap(({ model, source, rows }, index): SeriesOption[] => {
    const color = COLOURS.series[index % COLOURS.series.length];
    const samePlace = (row: Row): Row[] =>
      rows.filter((r) => cost(r) === cost(row) && r.accuracy.value === row.accuracy.value);
    return [
      ...rows.map((row): SeriesOption => ({
        type: "line",
        symbol: "none",
        lineStyle: { color, opacity: 0.4, width: 2 },
        data: [row.accuracy.low, row.accuracy.high].map((end) => [cost(row), 100 * end]),
      })),
      {
        type: "scatter",
        name: `${model} (${source})`,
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
            symbol: row.kind === "loop" ? "diamond" : "circle",
            value: [cost(row), 100 * row.accuracy.value],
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
        axisLabel: { ...AXIS.axisLabel, formatter: priced ? dollars : count },
      },
      yAxis: { ...AXIS, type: "value", scale: true, name: "Accuracy (%)", nameGap: 40 },
      series: [
        {
          type: "line",
          symbol: "none",
          lineStyle: { color: COLOURS.faint, type: "dashed", width: 1.5 },
          data: best.map(({ cost, accuracy }) => [cost, 100 * accuracy]),
        },
        ...series,
      ],
    },
    `Accuracy against ${priced ? "cost" : "tokens"}, with 95% intervals. The dashed frontier joins the choices that nothing cheaper beats.`,
  );
}
