import { html } from "htm/preact";
import type { VNode } from "preact";
import { figure } from "../chart/figure.js";
import type { Plot } from "../chart/plot.js";
import type { Section } from "./view.js";

/** More than this do not fit a phone. */
const MAX_NARROW_COLUMNS = 4;
const FIGURE = /^([~<+$-]*\d[\d\s.,%()/$+x-]*(to [\d.%)+-]+|s|tokens)?|baseline|n\/a|)$/;

function table({ table: [header = [], ...rows], chosen }: Pick<Section, "table" | "chosen">): VNode | null {
  if (rows.length === 0) return null;
  const kinds = header.map((_, column) => {
    const cells = rows.map((row) => row[column] ?? "");
    if (column === 0 || !cells.every((cell) => FIGURE.test(cell))) return "full";
    return [header[column] ?? "", ...cells].some(({ length }) => length > 9) ? "number wide" : "number";
  });
  const cell = (text: string, column: number): VNode =>
    html`<td class=${kinds[column]} data-label=${column > 0 ? header[column] : undefined}>
      ${text && html`<bdi>${text}</bdi>`}
    </td>`;
  return html`<div class="scroll">
    <table class=${header.length > MAX_NARROW_COLUMNS || kinds.includes("number wide") ? "cards" : undefined}>
      <thead>
        <tr>
          ${header.map((name, column) => html`<th class=${kinds[column]}><button>${name}</button></th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row, index) =>
            html`<tr class=${index === chosen ? "chosen" : undefined}>
              ${row.map(cell)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

function body(part: Section): VNode {
  return html`${part.summary.map((line) => html`<p>${line}</p>`)}${table(part)}
  ${
    part.details.length > 0 &&
    html`<ul class="details">
      ${part.details.map((line) => html`<li>${line}</li>`)}
    </ul>`
  }`;
}

export function section(part: Section): VNode {
  return html`<section>
    <h2><bdi>${part.heading}</bdi></h2>
    ${body(part)}
  </section>`;
}

/** Sections that show only their headings until they are opened. */
export function folded(heading: string, parts: readonly Section[]): VNode {
  return html`<section>
    <h2>${heading}</h2>
    ${parts.map(
      (part) =>
        html`<details class="folded">
          <summary><bdi>${part.heading}</bdi></summary>
          ${body(part)}
        </details>`,
    )}
  </section>`;
}

export function charts(heading: string, plots: readonly Plot[]): VNode | null {
  const drawable = plots.filter(({ series }) => series.some(({ name, points }) => name && points.length > 0));
  if (drawable.length === 0) return null;
  return html`<section>
    <h2>${heading}</h2>
    <div class="charts">${drawable.map(figure)}</div>
  </section>`;
}
