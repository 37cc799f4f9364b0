import { html } from "htm/preact";
import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { pageStart } from "../page-start.js";
import { confidenceCharts, type Curve } from "./confidence-charts.js";
import { costChart, type CostChart } from "./cost-chart.js";
import { questionList, type QuestionList } from "./questions.js";
import { STYLE } from "./style.js";
import type { Section, View } from "./view.js";

export interface ReportPage extends View {
  costs: CostChart;
  curves: Curve[];
  questions: QuestionList;
}

/** A bench run as one self-contained page, in pieces. */
export async function* reportPage(page: ReportPage): AsyncGenerator<string> {
  const { title, sections, notes, costs, curves, questions } = page;
  yield pageStart(render(html`<title>${title}</title>`), STYLE);
  yield render(
    html`<h1>${title}</h1>
      ${sections.map(section)}${costChart(costs)}${confidenceCharts(curves)}
      <p class="note">${notes.join(" ")}</p>`,
  );
  yield* questionList(questions);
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
