import { html } from "htm/preact";
import type { VNode } from "preact";
import { THEME } from "../page/theme.js";
import { drawPlot } from "./draw.js";
import type { Plot } from "./plot.js";
import { COLOURS } from "./svg.js";

/** A drawing for each width of screen, since one that is only scaled down has text too small to read. */
const SIZES = { narrow: [340, 340], medium: [520, 380], wide: [1000, 440] } as const;

function legend({ series, limit }: Plot): VNode {
  const keys = series.flatMap(({ name, colour, line, shape = "circle" }) =>
    name === undefined ? [] : { name, colour, look: line ?? shape },
  );
  return html`<ul class="legend">
    ${[...keys, ...(limit ? [{ name: limit.name, colour: "var(--bad)", look: "dashed" }] : [])].map(
      ({ name, colour, look }) => html`<li><i class=${look} style="color: ${colour}"></i><bdi>${name}</bdi></li>`,
    )}
  </ul>`;
}

export function figure(plot: Plot): VNode {
  const drawings = Object.entries(SIZES).map(([size, [width, height]]) => {
    const { svg, numbered } = drawPlot(plot, width, height);
    return html`<div class="drawing ${size}">
      <div role="img" aria-label=${plot.caption} dangerouslySetInnerHTML=${{ __html: svg }} />
      ${
        numbered.length > 0 &&
        html`<ol class="faint">
          ${numbered.map(({ tip, label }) => html`<li><bdi>${tip ?? label}</bdi></li>`)}
        </ol>`
      }
    </div>`;
  });
  return html`<figure>
    ${legend(plot)}${drawings}
    <figcaption class="faint">${plot.caption}</figcaption>
  </figure>`;
}

/** A chart as a file of its own. It has no page to take colours from, so it gets the light theme's. */
export function plotToSvg(plot: Plot): string {
  // Text is measured without the reader's font, which may be wider.
  const legend = { top: 6, left: 50, itemGap: 48, textStyle: { color: COLOURS.text } };
  const { svg, numbered } = drawPlot(plot, 960, 460, { legend, backgroundColor: "var(--card)" });
  if (numbered.length > 0) throw new Error(`There is no room for the label "${numbered[0]?.label}".`);
  const colour = (_: string, name: string): string => new RegExp(`${name}: (#\\w+)`).exec(THEME)?.[1] ?? "";
  return `${svg.replace(/var\((--[\w-]+)\)/g, colour)}\n`;
}
