import { createHash } from "node:crypto";
import { init, type EChartsOption } from "echarts";
import { SERIES } from "../page/theme.js";

/** The page's own colours, so that one drawing serves the light theme and the dark. */
export const COLOURS = {
  text: "var(--text)",
  faint: "var(--faint)",
  line: "var(--line)",
  series: Array.from({ length: SERIES }, (_, index) => `var(--series-${index})`),
};

/** No two series share a colour: when the theme has too few, they are spread round the colour wheel. */
export function colourOf(index: number, of: number): string {
  if (of <= SERIES) return COLOURS.series[index] as string;
  return `oklch(${index % 2 === 0 ? 0.58 : 0.72} 0.15 ${((360 * index) / of).toFixed(1)})`;
}

export const AXIS = {
  nameLocation: "middle",
  nameTextStyle: { color: COLOURS.faint },
  axisLine: { lineStyle: { color: COLOURS.line } },
  axisLabel: { color: COLOURS.faint },
  splitLine: { lineStyle: { color: COLOURS.line } },
} as const;

/** Draws when the page is written, so that a chart needs no script. */
export function drawSvg(option: EChartsOption, width = 960, height = 440): string {
  const drawing = init(null, null, { renderer: "svg", ssr: true, width, height });
  drawing.setOption({ animation: false, color: COLOURS.series, textStyle: { fontFamily: "sans-serif" }, ...option });
  // The library numbers its hover classes across charts, which would make equal reports differ.
  const svg = drawing.renderToSVGString().replace(/<style[^]*<\/style>| class="zr[\w-]+"/g, "");
  drawing.dispose();
  // Its ids are numbered likewise, and must still differ within a page, or one chart is clipped to another's frame.
  const digest = createHash("sha256")
    .update(JSON.stringify([option, width]))
    .digest("hex");
  return svg.replace(/(?<=id="|url\(#)zr\d+-/g, `chart-${digest.slice(0, 8)}-`);
}
