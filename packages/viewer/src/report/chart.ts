import { createHash } from "node:crypto";
import { init, type EChartsOption } from "echarts";
import { html } from "htm/preact";
import type { VNode } from "preact";

/** The page's own colours, so that one drawing serves the light theme and the dark. */
export const COLOURS = {
  text: "var(--text)",
  faint: "var(--faint)",
  line: "var(--line)",
  series: [1, 2, 3, 4, 5, 6].map((index) => `var(--series-${index})`),
};

/** Spread this into each axis. */
export const AXIS = {
  nameLocation: "middle",
  nameTextStyle: { color: COLOURS.faint },
  axisLine: { lineStyle: { color: COLOURS.line } },
  axisLabel: { color: COLOURS.faint },
  splitLine: { lineStyle: { color: COLOURS.line } },
} as const;

/** Draws at report time, so that the page needs no script. */
export function drawSvg(option: EChartsOption): string {
  const drawing = init(null, null, { renderer: "svg", ssr: true, width: 960, height: 440 });
  // Text is measured without the reader's font, which may be wider.
  const legend = option.legend && { itemGap: 64, ...option.legend };
  drawing.setOption({
    animation: false,
    color: COLOURS.series,
    textStyle: { fontFamily: "sans-serif" },
    ...option,
    legend,
  });
  // The library numbers its hover classes across charts, which would make equal reports differ.
  const svg = drawing.renderToSVGString().replace(/<style[^]*<\/style>| class="zr[\w-]+"/g, "");
  drawing.dispose();
  // Its ids are numbered likewise, and must still differ within a page, or one chart is clipped to another's frame.
  const prefix = `chart-${createHash("sha256").update(JSON.stringify(option)).digest("hex").slice(0, 8)}-`;
  return svg.replace(/(?<=id="|url\(#)zr\d+-/g, prefix);
}

export function chart(option: EChartsOption, caption: string): VNode {
  return html`<figure>
    <div role="img" aria-label=${caption} dangerouslySetInnerHTML=${{ __html: drawSvg(option) }} />
    <figcaption>${caption}</figcaption>
  </figure>`;
}
