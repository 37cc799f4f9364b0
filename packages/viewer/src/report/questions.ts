import { html } from "htm/preact";
import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { count, opening, percent } from "../text.js";

interface Answer {
  status: string;
  answer: string | null;
  correct: boolean;
  failure?: string;
}

interface Candidate extends Answer {
  strategy: string;
  reasoning?: string;
  samples?: { answer?: string | null }[];
}

/** The loop's answer to one question. */
export interface Result extends Answer {
  /** Its place in the list, as results may arrive in any order. */
  index: number;
  label: string;
  question: string;
  golds: readonly string[];
  confidence: number | null;
  calibrated: boolean;
  winner: string | null;
  candidates: Candidate[];
  /** Each strategy when run alone. */
  solos: Candidate[];
}

export interface QuestionList {
  shown: number;
  omitted: number;
  resultsPerQuestion: number;
  results: AsyncIterable<Result>;
}

const MAX_VOTES = 6;
const MAX_CHARS_PER_FIELD = 4000;
const CHARS_FOR_ALL_FIELDS = 8_000_000;

/** Every question with its candidates, as pieces of HTML. */
export async function* questionList({
  shown,
  omitted,
  resultsPerQuestion,
  results,
}: QuestionList): AsyncGenerator<string> {
  const room = Math.min(MAX_CHARS_PER_FIELD, Math.floor(CHARS_FOR_ALL_FIELDS / (shown * resultsPerQuestion)));
  // As bytes, since a string built from many pieces keeps them all.
  const entries: Buffer[] = [];
  for await (const result of results) entries[result.index] = Buffer.from(render(entry(result, room)));

  yield render(
    html`<h2>Questions</h2>
      ${omitted > 0 && html`<p class="note">The first ${count(shown)}. Another ${count(omitted)} are in results.jsonl.</p>`}
      <p>
        <label><input type="checkbox" id="wrong-only" /> Only those that the loop got wrong</label>
      </p>`,
  );
  for (const bytes of entries.filter(Boolean)) yield bytes.toString();
}

function votes(samples: Candidate["samples"] = [], clip: (text: string) => string): VNode | null {
  if (samples.length < 2) return null;
  const times = new Map<string | null, number>();
  for (const { answer } of samples) times.set(answer ?? null, (times.get(answer ?? null) ?? 0) + 1);
  const commonest = [...times].sort(([, a], [, b]) => b - a);
  const shown = commonest
    .slice(0, MAX_VOTES)
    .map(([answer, n]) => `${n} × ${answer === null ? "(lost)" : clip(answer)}`);
  return html`<div class="note text">Samples: ${shown.join(", ")}${commonest.length > MAX_VOTES && ", …"}</div>`;
}

function entry(line: Result, room: number): VNode {
  const clip = (text: string, limit = room): string => opening(text, limit);
  const mark = (correct: boolean): VNode =>
    html`<span class="mark ${correct ? "right" : "wrong"}">${correct ? "right" : "wrong"}</span>`;
  const row = (name: string, outcome: Candidate): VNode =>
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
  const addsSomething = ({ strategy, answer }: Candidate): boolean =>
    !line.candidates.some((candidate) => candidate.strategy === strategy && candidate.answer === answer);
  const confidence =
    line.confidence === null ? "" : `, ${line.calibrated ? "" : "uncalibrated "}confidence ${percent(line.confidence)}`;

  return html`<details class="question" data-right=${line.correct ? "" : undefined}>
    <summary>${mark(line.correct)} <span class="note">${line.label}</span> ${clip(line.question, 140)}</summary>
    <div class="asked text">${clip(line.question)}</div>
    <p class="text">
      ${`Gold: ${clip(line.golds.join(" | "))}\nLoop: ${clip(line.answer ?? "none")} (${line.failure ?? line.status}${confidence})`}
    </p>
    <table>
      ${line.candidates.map((candidate) => row(candidate.strategy + (candidate.strategy === line.winner ? " (winner)" : ""), candidate))}
      ${line.solos.filter(addsSomething).map(({ strategy, status, answer, correct, failure }) => row(`${strategy} (alone)`, { strategy, status: failure ?? status, answer, correct }))}
    </table>
  </details>`;
}
