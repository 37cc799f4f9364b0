import { reportPage, type CostChart, type QuestionList, type Result } from "@tl/viewer/report";
import { confidenceCurves } from "../calibrate/curves.js";
import { questionText, type Question } from "../dataset/question.js";
import { inShard, type Run } from "../store/read-run.js";
import { frontier } from "./frontier.js";
import type { Report } from "./summarize.js";
import { thinOut } from "./thin-out.js";
import { reportView } from "./view.js";

// The confidence charts fit a model in memory, and look no different beyond this many answers.
const MAX_CHARTED_RESULTS = 5000;
// A browser copes with a page of about this size.
const MAX_LISTED_RESULTS = 20_000;

/** Gathers the data of a run's page, and has the viewer draw it. */
export async function* toHtml(run: Run, report: Report): AsyncGenerator<string> {
  const view = reportView(report);
  const charted = await thinOut(run, MAX_CHARTED_RESULTS);
  if (charted.stride > 1) view.notes.unshift(`The confidence charts use one question in ${charted.stride}.`);
  const curves = await confidenceCurves(charted.run);
  yield* reportPage({ ...view, curves, costs: costsOf(report), questions: await questionsOf(run) });
}

function costsOf(report: Report): CostChart {
  const prices = report.models.flatMap(({ rows }) => rows.map(({ costUsd }) => costUsd));
  const priced = !prices.includes(null) && prices.some(Boolean);
  const models = report.models.map(({ model, source, rows }) => ({
    name: `${model} (${source})`,
    rows: rows.map(({ name, kind, accuracy, costUsd, inputTokens, outputTokens }) => {
      return { name, accuracy, isLoop: kind === "loop", cost: priced ? (costUsd ?? 0) : inputTokens + outputTokens };
    }),
  }));
  const points = models.flatMap(({ rows }) => rows.map(({ cost, accuracy }) => ({ cost, accuracy: accuracy.value })));
  return { priced, models, frontier: frontier(points) };
}

async function questionsOf(run: Run): Promise<QuestionList> {
  const { arms, repeats } = run.manifest;
  const resultsPerQuestion = arms.length * repeats;
  const shown = new Map<string, Question & { firstIndex: number }>();
  let position = 0;
  let omitted = 0;
  for await (const question of run.questions()) {
    if (!inShard(run.manifest, position++)) continue;
    const firstIndex = shown.size * resultsPerQuestion;
    if (firstIndex < MAX_LISTED_RESULTS) shown.set(question.id, { ...question, firstIndex });
    else omitted++;
  }

  async function* results(): AsyncGenerator<Result> {
    for await (const line of run.results()) {
      const question = shown.get(line.id);
      if (!question) continue;
      const label = [line.id, arms.length > 1 && line.model, repeats > 1 && `repeat ${line.repeat + 1}`]
        .filter(Boolean)
        .join(" · ");
      const index = question.firstIndex + arms.findIndex(({ model }) => model === line.model) * repeats + line.repeat;
      yield { ...line, index, label, question: questionText(question), golds: question.golds };
    }
  }
  return { shown: shown.size, omitted, resultsPerQuestion, results: results() };
}
