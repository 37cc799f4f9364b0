import { pageStart } from "@tl/viewer/text";
import { html } from "htm/preact";
import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { confidenceCharts } from "../../calibrate/charts.js";
import type { Run } from "../../store/read-run.js";
import type { Report } from "../summarize.js";
import { reportView, type Section } from "../view.js";
import { costChart } from "./cost-chart.js";
import { questionList } from "./questions.js";
import { STYLE } from "./style.js";
import { thinOut } from "./thin-out.js";

// The confidence charts fit a model in memory, and look no different beyond this many answers.
const MAX_CHARTED_RESULTS = 5000;

/** One self-contained page, in pieces. */
export async function* toHtml(run: Run, report: Report): AsyncGenerator<string> {
  const { title, sections, notes } = reportView(report);
  const charted = await thinOut(run, MAX_CHARTED_RESULTS);
  if (charted.stride > 1) notes.unshift(`The confidence charts use one question in ${charted.stride}.`);
  yield pageStart(render(html`<title>${title}</title>`), STYLE);
  yield render(
    html`<h1>${title}</h1>
      ${sections.map(section)}${costChart(report)}${await confidenceCharts(charted.run)}
      <p class="note">${notes.join(" ")}</p>`,
  );
  yield* questionList(run);
  yield "</body></html>\n";
}

function section({ heading, summary, table: [header = [], ...rows], details }: Section): VNode {
  return html`<h2>${heading}</h2>
    ${summary.map((line) => html`<p>${line}</p>`)}
    <div class="scroll">
      <table class="figures">
        <thead>
          <tr>
            ${header.map((cell) => html`<th>${cell}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) =>
              html`<tr>
                ${row.map((cell) => html`<td>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <ul>
      ${details.map((line) => html`<li>${line}</li>`)}
    </ul>`;
}
