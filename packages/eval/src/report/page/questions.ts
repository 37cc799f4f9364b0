import { count, opening } from "@tl/viewer/text";
import { html } from "htm/preact";
import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { questionText, type Question } from "../../dataset/question.js";
import { inShard, type Run } from "../../store/read-run.js";
import type { ResultLine } from "../../store/records.js";
import { percent } from "../format.js";

// A browser copes with a page of about this size.
const MAX_RESULTS = 20_000;
const MAX_VOTES = 6;
const MAX_CHARS_PER_FIELD = 4000;
const CHARS_FOR_ALL_FIELDS = 8_000_000;

/** Every question with its candidates, in the dataset's order, as pieces of HTML. */
export async function* questionList(run: Run): AsyncGenerator<string> {
  const { arms, repeats } = run.manifest;
  const perQuestion = arms.length * repeats;
  const shown = new Map<string, { question: Question; entries: Buffer[] }>();
  let position = 0;
  let omitted = 0;
  for await (const question of run.questions()) {
    if (!inShard(run.manifest, position++)) continue;
    if (shown.size * perQuestion < MAX_RESULTS) shown.set(question.id, { question, entries: [] });
    else omitted++;
  }

  const room = Math.min(MAX_CHARS_PER_FIELD, Math.floor(CHARS_FOR_ALL_FIELDS / (shown.size * perQuestion)));
  for await (const line of run.results()) {
    const listed = shown.get(line.id);
    if (!listed) continue;
    const place = [line.id, arms.length > 1 && line.model, repeats > 1 && `repeat ${line.repeat + 1}`];
    const index = arms.findIndex(({ model }) => model === line.model) * repeats + line.repeat;
    // As bytes, since a string built from many pieces keeps them all.
    listed.entries[index] = Buffer.from(render(entry(listed.question, line, place.filter(Boolean).join(" · "), room)));
  }

  yield render(
    html`<h2>Questions</h2>
      ${omitted > 0 && html`<p class="note">The first ${count(shown.size)}. Another ${count(omitted)} are in results.jsonl.</p>`}
      <p>
        <label><input type="checkbox" id="wrong-only" /> Only those that the loop got wrong</label>
      </p>`,
  );
  for (const { entries } of shown.values()) yield entries.join("");
}

function votes(
  samples: ResultLine["candidates"][number]["samples"] = [],
  clip: (text: string) => string,
): VNode | null {
  if (samples.length < 2) return null;
  const times = new Map<string | null, number>();
  for (const { answer } of samples) times.set(answer ?? null, (times.get(answer ?? null) ?? 0) + 1);
  const commonest = [...times].sort(([, a], [, b]) => b - a);
  const shown = commonest
    .slice(0, MAX_VOTES)
    .map(([answer, n]) => `${n} × ${answer === null ? "(lost)" : clip(answer)}`);
  return html`<div class="note text">Samples: ${shown.join(", ")}${commonest.length > MAX_VOTES && ", …"}</div>`;
}

function entry(question: Question, line: ResultLine, place: string, room: number): VNode {
  const clip = (text: string, limit = room): string => opening(text, limit);
  const mark = (correct: boolean): VNode =>
    html`<span class="mark ${correct ? "right" : "wrong"}">${correct ? "right" : "wrong"}</span>`;
  const row = (name: string, outcome: ResultLine["candidates"][number]): VNode =>
    html`<tr>
      <td>${name}</td>
      <td>${mark(outcome.correct)}</td>
      <td>
        <div class="text">${outcome.answer === null ? `(${outcome.status})` : clip(outcome.answer)}</div>
        ${votes(outcome.samples, (text) => clip(text, Math.min(room, 40)))}
        ${
          outcome.reasoning &&
          html`<details>
            <summary class="note">Reasoning</summary>
            <div class="text">${clip(outcome.reasoning)}</div>
          </details>`
        }
      </td>
    </tr>`;
  const addsSomething = ({ strategy, answer }: ResultLine["solos"][number]): boolean =>
    !line.candidates.some((candidate) => candidate.strategy === strategy && candidate.answer === answer);
  const confidence =
    line.confidence === null ? "" : `, ${line.calibrated ? "" : "uncalibrated "}confidence ${percent(line.confidence)}`;

  return html`<details class="question" data-right=${line.correct ? "" : undefined}>
    <summary>${mark(line.correct)} <span class="note">${place}</span> ${clip(questionText(question), 140)}</summary>
    <div class="asked text">${clip(questionText(question))}</div>
    <p class="text">
      ${`Gold: ${clip(question.golds.join(" | "))}\nLoop: ${clip(line.answer ?? "none")} (${line.failure ?? line.status}${confidence})`}
    </p>
    <table>
      ${line.candidates.map((candidate) => row(candidate.strategy + (candidate.strategy === line.winner ? " (winner)" : ""), candidate))}
      ${line.solos.filter(addsSomething).map(({ strategy, status, answer, correct, failure }) => row(`${strategy} (alone)`, { strategy, status: failure ?? status, answer, correct }))}
    </table>
  </details>`;
}
