import { scaleLinear, scaleLog } from "d3-scale";
import type { EChartsOption, SeriesOption, XAXisComponentOption } from "echarts";
import { html } from "htm/preact";
import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { opening } from "../text.js";
import { FONT_PX, placeLabels, textWidth, type Box, type Label, type Mark } from "./labels.js";
import type { Axis, Plot, Point, Series } from "./plot.js";
import { AXIS, COLOURS, drawSvg } from "./svg.js";

const MARKER_PX = 11;
const MAX_LABEL_CHARS = 44;

interface Scale {
  toPixel: (value: number) => number;
  ticks: number[];
  option: Omit<XAXisComponentOption, "mainType">;
}

/** 1, 2 and 5 times each power of ten, or the powers alone where those would crowd. */
function logTicks(min: number, max: number, most: number): number[] {
  const first = Math.floor(Math.log10(min));
  const powers = Array.from({ length: Math.ceil(Math.log10(max)) - first + 1 }, (_, step) => first + step);
  const ticks = (digits: number[]): number[] =>
    powers
      .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
      .filter((tick) => tick >= min && tick <= max);
  return (
    [
      [1, 2, 5],
      [1, 3],
    ]
      .map(ticks)
      .find(({ length }) => length <= most + 1) ?? ticks([1])
  );
}

function scaleOf(axis: Axis, data: number[], range: [number, number], tickCount: number): Scale {
  const values = [...data, ...(axis.include ?? [])];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [floor, ceiling] = axis.bounds ?? [least < 0 ? -Infinity : 0, Infinity];
  const isLog = axis.mayBeLog === true && least > 0 && most > 8 * least;
  const pad = (most - least || Math.abs(most) || 1) * 0.06;
  const padded = isLog ? [least / 1.5, most * 1.5] : [Math.max(floor, least - pad), Math.min(ceiling, most + pad)];
  const scale = isLog ? scaleLog(padded, range) : scaleLinear(padded, range).nice(2 * tickCount);
  const [min = 0, max = 1] = scale.domain();
  const ticks = isLog ? logTicks(min, max, tickCount) : scale.ticks(tickCount);
  const option = {
    ...AXIS,
    min,
    max,
    type: isLog ? "log" : "value",
    name: axis.name + (isLog ? " (log scale)" : ""),
    axisLine: { ...AXIS.axisLine, onZero: false },
    axisTick: { show: false, customValues: ticks },
    axisLabel: { ...AXIS.axisLabel, customValues: ticks, formatter: axis.format, hideOverlap: true },
  } as const;
  return { toPixel: scale, ticks, option };
}

/** As many ticks as have room for their labels, and a right margin for half of the last one. */
function horizontalScale(axis: Axis, data: number[], left: number, width: number): { x: Scale; right: number } {
  for (let tickCount = Math.round(width / 110); ; tickCount--) {
    const { ticks } = scaleOf(axis, data, [left, width], tickCount);
    const labelPx = Math.max(0, ...ticks.map((tick) => textWidth(axis.format(tick))));
    const right = Math.max(20, 2 + labelPx / 2);
    const x = scaleOf(axis, data, [left, width - right], tickCount);
    const gaps = ticks.slice(1).map((tick, at) => x.toPixel(tick) - x.toPixel(ticks[at] as number));
    if (tickCount <= 1 || gaps.every((gap) => gap > labelPx + 4)) return { x, right };
  }
}

function seriesOptions({ colour, line, shape = "circle", points }: Series): SeriesOption[] {
  const stroke = (data: number[][], style: object): SeriesOption => ({
    type: "line",
    symbol: "none",
    lineStyle: { color: colour, ...style },
    data,
  });
  const intervals = points.flatMap(({ x, low, high }) =>
    low === undefined || high === undefined
      ? []
      : stroke(
          [low, high].map((y) => [x, y]),
          { opacity: 0.3, width: 2 },
        ),
  );
  const markers = points
    .filter(({ size }) => size !== 0)
    .map((point) => ({ value: [point.x, point.y], symbol: point.shape ?? shape, symbolSize: point.size ?? MARKER_PX }));
  return [
    ...intervals,
    ...(line
      ? [
          stroke(
            points.map(({ x, y }) => [x, y]),
            { type: line, width: line === "solid" ? 2 : 1.5 },
          ),
        ]
      : []),
    { type: "scatter", clip: false, z: 5, itemStyle: { color: colour, opacity: 1 }, data: markers },
  ];
}

const tenths = (value: number): number => Math.round(10 * value) / 10;

function labelView({ mark, text, far, x, y, width, height }: Label): VNode {
  const end = {
    x2: tenths(Math.max(x, Math.min(mark.x, x + width))),
    y2: tenths(Math.max(y, Math.min(mark.y, y + height))),
  };
  const place = { x: tenths(x + width / 2), y: tenths(y + FONT_PX), "text-anchor": "middle" };
  // An estimate for other scripts is too rough to trust.
  const fit = /[^ -~·…]/.test(text) ? { textLength: width, lengthAdjust: "spacingAndGlyphs" } : {};
  const halo = { stroke: "var(--card)", "stroke-width": 3, "paint-order": "stroke" };
  return html`${far && html`<line x1=${mark.x} y1=${mark.y} ...${end} stroke=${COLOURS.faint} stroke-width="0.7" />`}
    <text class="label" ...${{ ...place, ...fit, ...halo }} fill=${COLOURS.text}>${text}</text>`;
}

function markView({ x, y, radius }: Mark, { tip, chosen }: Point): VNode {
  const ring = chosen ? { stroke: COLOURS.text, "stroke-width": 1.5 } : {};
  return html`<circle cx=${x} cy=${y} r=${Math.max(7, radius)} fill="transparent" ...${ring}>
    ${tip && html`<title>${tip}</title>`}
  </circle>`;
}

export interface Drawing {
  svg: string;
  /** The points that are labelled 1, 2 and so on, for want of room. */
  numbered: Point[];
}

/** The library draws the axes and the data. Labels and the targets of tooltips are laid over them. */
export function drawPlot(plot: Plot, width: number, height: number, extra: EChartsOption = {}): Drawing {
  const points = plot.series.flatMap((series) => series.points);
  const ys = points.flatMap(({ y, low = y, high = y }) => [y, low, high]).concat(plot.limit?.y ?? []);
  const [top, bottom] = [extra.legend ? 44 : 14, 44];
  const y = scaleOf(plot.y, ys, [height - bottom, top], 5);
  const left = 30 + Math.max(...y.ticks.map((tick) => textWidth(plot.y.format(tick))));
  const xs = points.map((point) => point.x);
  const { x, right } = horizontalScale(plot.x, xs, left, width);

  const limit = plot.limit && {
    type: "line" as const,
    markLine: {
      symbol: "none",
      precision: 9,
      label: { show: false },
      lineStyle: { color: "var(--bad)" },
      data: [{ yAxis: plot.limit.y }],
    },
  };
  const named = plot.series.map((series) =>
    seriesOptions(series).map((each) =>
      each.type === "scatter" ? { ...each, name: series.name, symbol: series.shape } : each,
    ),
  );
  const option = {
    ...extra,
    grid: { left, right, top, bottom, outerBoundsMode: "none" },
    xAxis: { ...x.option, nameGap: 26, nameMoveOverlap: false },
    yAxis: { ...y.option, nameGap: left - 14, nameMoveOverlap: false },
    series: [...named.flat(), ...(limit ? [limit] : [])],
  } as EChartsOption;

  const marked = new Map<Mark, Point>();
  for (const point of points.toSorted((a, b) => Number(b.chosen ?? false) - Number(a.chosen ?? false))) {
    if (!point.tip && !point.label) continue;
    const radius = (point.size ?? MARKER_PX) / 2 + (point.chosen ? 5 : 0);
    const label = point.label && opening(point.label, MAX_LABEL_CHARS);
    marked.set({ x: tenths(x.toPixel(point.x)), y: tenths(y.toPixel(point.y)), radius, label }, point);
  }
  const frame: Box = { x: left + 2, y: top - 14, width: width - left - 4, height: height - bottom - top + 12 };
  const { labels, numbered } = placeLabels([...marked.keys()], frame);
  const overlay = html`<g font-size=${FONT_PX} font-family="sans-serif">
    ${labels.map(labelView)}${[...marked].map(([mark, point]) => markView(mark, point))}
  </g>`;
  return {
    svg: drawSvg(option, width, height).replace(/<\/svg>$/, () => `${render(overlay)}</svg>`),
    numbered: numbered.map((mark) => marked.get(mark) as Point),
  };
}
