import type { Thought } from "@tl/core";
import { curveBumpX, line } from "d3-shape";
import { html } from "htm/preact";
import type { VNode } from "preact";
import { opening } from "../../text.js";
import type { Outline, Part } from "../outline.js";
import { thoughtCounts } from "../words.js";
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from "./dagre.js";
import { hueOf } from "./labels.js";

const NODE = { width: 176, height: 54 };
/** Past these, layout takes many seconds and nobody can read the result. */
const MAX_NODES = 400;
const MAX_EDGES = 1200;
const DROPPED = ["pruned", "backtracked", "retired", "duplicate"];

/** The final thoughts and all that led to them. */
function chosenIds(thoughts: Part["thoughts"]): Set<string> {
  const chosen = new Set([...thoughts.values()].filter(({ status }) => status === "final").map(({ id }) => id));
  for (const id of chosen) for (const parent of thoughts.get(id)?.parents ?? []) chosen.add(parent);
  return chosen;
}

function card({ id, text = "", score, status }: Thought, look: string, { x = 0, y = 0 }: NodeLabel): VNode {
  return html`<foreignObject x=${x - NODE.width / 2} y=${y - NODE.height / 2} ...${NODE}>
    <div class="thought ${look}" title="${id}: ${opening(text, 2000)}">
      <header>
        <span>${status ? `${id} · ${status}` : id}</span
        >${typeof score === "number" && html`<b>${score.toFixed(2)}</b>`}
      </header>
      <p>${opening(text, 200)}</p>
    </div>
  </foreignObject>`;
}

/** From side to side, and level through each column on the way, so that it runs behind no card. */
function path(from: NodeLabel, { points = [] }: EdgeLabel, to: NodeLabel): string | null {
  const side = ({ x = 0, y = 0 }: { x?: number; y?: number }, sign: number): [number, number] => [
    x + (sign * NODE.width) / 2,
    y,
  ];
  // The layout's points alternate between the gaps and the columns.
  const crossings = points.slice(1, -1).filter((_, index) => index % 2 === 1);
  return line().curve(curveBumpX)([
    side(from, 1),
    ...crossings.flatMap((point) => [side(point, -1), side(point, 1)]),
    side(to, -1),
  ]);
}

/** A wide graph shrinks while its text stays readable, and then scrolls. */
function fitted(width: number): string {
  return `width: clamp(${Math.round(0.75 * width)}px, 100%, ${width}px)`;
}

/** A strategy's notes as a graph that reads from left to right. */
export function thoughtGraph(outline: Outline, part: Part): VNode {
  const shown = [...part.thoughts.values()].slice(0, MAX_NODES);
  const chosen = chosenIds(part.thoughts);
  const lookOf = ({ id, status = "" }: Thought): string =>
    chosen.has(id) ? "chosen" : DROPPED.includes(status) ? "dropped" : "";

  // Ids are a strategy's own text, and the layout keeps them as keys of plain objects.
  const keys = new Map(shown.map(({ id }, index) => [id, `n${index}`]));
  const nodes = shown.map((thought, index) => ({ thought, key: `n${index}`, place: { ...NODE } }));
  const links = nodes.flatMap(({ thought, key }) =>
    [...new Set(thought.parents)].flatMap((parent) => {
      const from = keys.get(parent);
      const route: EdgeLabel = {};
      return from && from !== key ? { from, to: key, look: lookOf(thought), route } : [];
    }),
  );
  const edges = links.slice(0, MAX_EDGES);
  const size: GraphLabel = { rankdir: "LR", nodesep: 8, edgesep: 6, ranksep: 40, marginx: 2, marginy: 12 };
  const graph = new Graph().setGraph(size);
  for (const { key, place } of nodes) graph.setNode(key, place);
  for (const { from, to, route } of edges) graph.setEdge(from, to, route);
  layout(graph);

  const { width = 0, height = 0 } = size;
  const partial = shown.length < part.thoughts.size || edges.length < links.length;
  return html`<section style=${hueOf(outline, part)}>
    <h2>Thoughts of ${part.name}<small>${thoughtCounts(part)}</small></h2>
    ${partial && html`<p class="warn">Only the first ${shown.length} thoughts and ${edges.length} links are drawn.</p>`}
    <div class="scroll" tabindex="0">
      <svg class="graph" viewBox="0 0 ${width} ${height}" style=${fitted(width)}>
        ${edges.map(({ from, to, look, route }) => html`<path class=${look} d=${path(graph.node(from), route, graph.node(to))} />`)}
        ${nodes.map(({ thought, place }) => card(thought, lookOf(thought), place))}
      </svg>
    </div>
    <p class="faint">
      ${chosen.size > 0 && html`<i class="key chosen"></i>led to the answer`}
      ${shown.some((thought) => lookOf(thought) === "dropped") && html`<i class="key dropped"></i>set aside`}
    </p>
  </section>`;
}
