import { createHash } from "node:crypto";
import { html } from "htm/preact";
import type { ComponentChildren } from "preact";
import { render } from "preact-render-to-string";
import { listSection, type List } from "../list/list.js";
import { SCRIPT } from "../list/script.js";
import { pageStart } from "../page/start.js";
import { STYLE } from "./style.js";
import type { Section, Summary } from "./view.js";

/** The view's sections, less the sentences that the page has led with. */
export function sectionsOf({ view, finding, warnings }: Summary): Section[] {
  const isNew = (line: string): boolean => !finding.includes(line) && !warnings.includes(line);
  return view.sections
    .map((part) => ({ ...part, summary: part.summary.filter(isNew), details: part.details.filter(isNew) }))
    .filter(({ summary, table, details }) => summary.length + table.length + details.length > 0);
}

/** One self-contained page, in pieces: the finding, the body, the list and the small print. */
export async function* page(
  { view, finding, warnings }: Summary,
  body: ComponentChildren,
  list?: List,
): AsyncGenerator<string> {
  const notes = view.notes.filter((note) => !finding.includes(note) && !warnings.includes(note));
  yield `${pageStart(view.title, STYLE, createHash("sha256").update(SCRIPT).digest("base64"))}<article>`;
  yield render(
    html`<h1>${view.title}</h1>
      <section class="finding">
        ${finding.map((line) => html`<p>${line}</p>`)}${warnings.map((line) => html`<p class="notice warn">${line}</p>`)}
      </section>
      ${body}`,
  );
  if (list) yield* listSection(list);
  yield render(html`<footer class="faint">${notes.map((note) => html`<p>${note}</p>`)}</footer>`);
  yield `</article><script>${SCRIPT}</script></body></html>\n`;
}
