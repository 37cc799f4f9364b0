import { scaleLinear } from "d3-scale";
import { area, curveStepAfter } from "d3-shape";
import { html } from "htm/preact";
import type { VNode } from "preact";
import type { Outline } from "../outline.js";
import { spending, type Spend } from "../words.js";
import { timeLabel } from "./labels.js";

const WIDTH = 340;
const HEIGHT = 120;
const MARGIN = { top: 8, right: 16, bottom: 18, left: 34 };

const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

interface Level {
  atMs: number;
  used: number;
  /** The worst case of the calls in flight, which is what the budget counts. */
  reserved: number;
}

function tokensOverTime({ calls, lastMs }: Outline): Level[] {
  const changes = calls.flatMap(({ sent, usage, startMs, endMs }): Level[] => {
    if (!sent) return [];
    const reserved = sent.reserved.inputTokens + sent.reserved.outputTokens;
    const began = { atMs: startMs, used: 0, reserved };
    if (!usage || endMs === undefined) return [began];
    return [began, { atMs: endMs, used: usage.inputTokens + usage.outputTokens, reserved: -reserved }];
  });
  let level: Level = { atMs: 0, used: 0, reserved: 0 };
  // One level for each moment, since a call that ends and the next that starts can share a time.
  const levels = new Map([[0, level]]);
  for (const { atMs, used, reserved } of changes.sort((a, b) => a.atMs - b.atMs)) {
    levels.set(atMs, (level = { atMs, used: level.used + used, reserved: level.reserved + reserved }));
  }
  return [...levels.values(), { ...level, atMs: lastMs }];
}

function chart(outline: Outline): VNode {
  const levels = tokensOverTime(outline);
  const cap = outline.start.caps.maxTokens;
  const peak = levels.reduce((most, { used, reserved }) => Math.max(most, used + reserved), 1);
  // A cap far above the spending would flatten it.
  const showCap = cap !== undefined && cap <= 4 * peak;
  const x = scaleLinear([0, outline.lastMs || 1], [MARGIN.left, WIDTH - MARGIN.right]);
  const y = scaleLinear([0, Math.max(peak, showCap ? cap : 0)], [HEIGHT - MARGIN.bottom, MARGIN.top]);
  const band = (top: (level: Level) => number): string | null =>
    area<Level>(
      ({ atMs }) => x(atMs),
      y(0),
      (level) => y(top(level)),
    ).curve(curveStepAfter)(levels);
  const across = (tokens: number): object => ({ x1: x(0), x2: WIDTH - MARGIN.right, y1: y(tokens), y2: y(tokens) });
  const gridLine = (tokens: number): VNode =>
    html`<line ...${across(tokens)} />
      <text x=${x(0) - 5} y=${y(tokens) + 4} text-anchor="end">${compact.format(tokens)}</text>`;
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Tokens used and reserved over time">
      ${y.ticks(3).map(gridLine)}
      ${x.ticks(3).map((ms) => html`<text x=${x(ms)} y=${HEIGHT - 3} text-anchor="middle">${timeLabel(ms)}</text>`)}
      <path class="held" d=${band(({ used, reserved }) => used + reserved)} />
      <path class="used" d=${band(({ used }) => used)} />
      ${showCap && html`<line class="cap" ...${across(cap)} />`}
    </svg>
    <p class="faint">Tokens used (solid) and reserved (pale)${showCap && ", under the cap (dashed)"}.</p>`;
}

function meter({ label, used, cap, text }: Spend): VNode {
  return html`<div class="meter">
    <span class="faint">${label}</span><span>${text}</span>
    ${cap !== undefined && used !== null && html`<meter aria-label=${label} value=${used} max=${cap}></meter>`}
  </div>`;
}

export function spend(outline: Outline): VNode {
  const meters = spending(outline);
  const note = meters.some(({ cap }) => cap !== undefined) ? "against the caps" : "no caps were set";
  return html`<section class="spend">
    <h2>Spend<small>${note}${outline.usage.estimated && ", partly estimated"}</small></h2>
    ${meters.map(meter)} ${outline.usage.calls > 0 && chart(outline)}
  </section>`;
}
