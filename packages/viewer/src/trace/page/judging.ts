import { html } from "htm/preact";
import type { VNode } from "preact";
import { count, opening } from "../../text.js";
import { usageOf, type Outline, type Part } from "../outline.js";
import { hueOf } from "./labels.js";

const RUBRIC = [
  ["correctness", 3],
  ["reasoning", 2],
  ["calibration", 2],
  ["total", 7],
] as const;

function candidate(outline: Outline, part: Part, decision: Part["decision"]): VNode {
  const { name, end } = part;
  const { calls, inputTokens, outputTokens } = usageOf(part);
  const { scores } = decision?.adjudication ?? {};
  const marks = scores?.find(({ strategy }) => strategy === name);
  const verdict = outline.end?.result?.candidates.find(({ strategy }) => strategy === name)?.verdict;
  const won = decision?.winner === name;
  return html`<tr class=${won ? "winner" : undefined} style=${hueOf(outline, name)}>
    <td>
      <b>${name}</b>${won && html`<span class="badge good">winner</span>`}
      ${verdict?.pass === true && html`<span class="badge good">verified</span>`}
      ${verdict?.pass === false && html`<span class="badge bad">rejected</span>`}
    </td>
    <td class="text">
      ${opening(end?.answer ?? "", 300)}${end?.error && html`<p class="bad">${end.error.message}</p>`}
    </td>
    <td>${end?.stopReason ?? "unfinished"}</td>
    <td class="number">${count(calls)}</td>
    <td class="number">${count(inputTokens + outputTokens)}</td>
    ${scores && RUBRIC.map(([key, top]) => html`<td class="number">${marks && `${marks[key]} / ${top}`}</td>`)}
  </tr>`;
}

/** A stage's candidates, earlier stages' among them, with the critic's scores. */
export function judging(outline: Outline, stage: Part): VNode {
  const { stages } = outline;
  const { decision } = stage;
  const { by, scores, explanation, error } = decision?.adjudication ?? {};
  const candidates = stages.slice(0, stages.indexOf(stage) + 1).flatMap(({ children }) => children);
  const numbers = ["calls", "tokens", ...(scores ? RUBRIC.map(([key]) => key) : [])];
  const decided = decision?.winner ? `decided by ${by}, confidence ${decision.confidence.toFixed(2)}` : "undecided";
  return html`<section>
    <h2>Candidates${stages.length > 1 && ` after ${stage.name}`}<small>${decided}</small></h2>
    <div class="scroll">
      <table>
        <tr>
          ${["strategy", "answer", "stopped"].map((name) => html`<th>${name}</th>`)}
          ${numbers.map((name) => html`<th class="number">${name}</th>`)}
        </tr>
        ${candidates.map((part) => candidate(outline, part, decision))}
      </table>
    </div>
    ${explanation && html`<p class="text"><span class="faint">The critic: </span>${explanation}</p>`}
    ${error && html`<p class="bad">The critic gave no scores: ${error.message}</p>`}
  </section>`;
}
