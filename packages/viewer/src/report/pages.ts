import {
  reliabilityDiagram,
  riskCoverageCurve,
  thresholdPlot,
  type Curve,
  type Threshold,
} from "../chart/confidence.js";
import { choicePlot, costPlot, type Choices, type Costs } from "../chart/cost.js";
import type { Answer, Item } from "../list/item.js";
import type { List } from "../list/list.js";
import { besideOther } from "../page/fields.js";
import { toolCallsOf, type AnyToolCall } from "../page/messages.js";
import { count, opening, percent } from "../text.js";
import { page, sectionsOf } from "./frame.js";
import { charts, folded, section } from "./sections.js";
import type { Section, Summary } from "./view.js";

type Page = AsyncGenerator<string>;

export interface RunPage extends Summary {
  /** A sweep's rows in one table. Each model's own section is then folded. */
  overview?: Section;
  costs: Costs;
  curves: Curve[];
  questions: Pick<List, "items" | "notes" | "comparison">;
}

const RUN_FILTERS = {
  wrong: "Wrong",
  lost: "Wrong, though a candidate was right",
  abstained: "Abstained",
  error: "Errors",
  doubtful: "With a doubtful field",
  right: "Right",
};

export function runPage(run: RunPage): Page {
  const { overview, costs, curves, questions } = run;
  const models = sectionsOf(run);
  const chart = charts("What accuracy costs", [costPlot(costs)]);
  const body = [
    overview ? [chart, section(overview), folded("Each model in detail", models)] : [models.map(section), chart],
    charts("How far confidence can be trusted", [reliabilityDiagram(curves), riskCoverageCurve(curves)]),
  ];
  return page(run, body, { heading: "Questions", filters: RUN_FILTERS, ...questions });
}

export function comparePage(comparison: Summary & Pick<List, "items">): Page {
  const filters = { worse: "Got worse", better: "Got better" };
  const list = { heading: "Questions that changed", items: comparison.items, filters, open: true };
  return page(comparison, sectionsOf(comparison).map(section), list);
}

export function tunePage(tuning: Summary & Choices): Page {
  return page(tuning, [charts("What accuracy costs", [choicePlot(tuning)]), sectionsOf(tuning).map(section)]);
}

interface Reply {
  text: string | null;
  toolCalls?: readonly AnyToolCall[];
  /** Such as the model that gave it. */
  note?: string;
}

export interface LearnPage extends Summary, Choices {
  maxChange: number;
  /** What to call those who answered `before` and `after`. */
  sides: readonly [string, string];
  changed: Iterable<{ id: string; question: string; context?: string; before: Reply; after: Reply }>;
}

const MAX_CHARS = 8000;

function* changedItems({ changed, sides }: LearnPage): Generator<Item> {
  const clip = (text: string): string => opening(text, MAX_CHARS);
  const answer = (label: string, { text, toolCalls, note }: Reply, other: Reply): Answer => ({
    label,
    ...besideOther(text, other.text, MAX_CHARS),
    toolCalls: toolCallsOf(toolCalls)?.map((call) => ({ ...call, arguments: clip(call.arguments) })),
    notes: [text || toolCalls?.length ? undefined : "No answer.", note].filter((line) => line !== undefined),
  });
  for (const { id, question, context, before, after } of changed) {
    const passages = context ? [{ label: "Context", text: clip(context) }] : undefined;
    yield {
      id,
      question: clip(question),
      passages,
      answers: [answer(sides[0], before, after), answer(sides[1], after, before)],
    };
  }
}

export function learnPage(learnt: LearnPage): Page {
  const body = [
    charts("What a saving changes", [choicePlot(learnt, learnt.maxChange)]),
    sectionsOf(learnt).map(section),
  ];
  const notes = ["A changed answer is not always a worse one."];
  return page(learnt, body, { heading: "Changed answers", items: changedItems(learnt), notes, open: true });
}

export interface CalibrationPage extends Summary {
  /** From the highest down. */
  thresholds: Threshold[];
  /** Which answers the thresholds were tried on. */
  basis: string;
  maxError?: number;
  curves: Curve[];
}

export function calibrationPage(calibration: CalibrationPage): Page {
  const { thresholds, basis, maxError, curves } = calibration;
  const rows = thresholds.map(({ threshold, answered, wrong, of, chosen }) => [
    threshold.toFixed(3) + (chosen ? " (chosen)" : ""),
    percent(answered / of),
    count(wrong),
    answered > 0 ? percent(wrong / answered) : "n/a",
  ]);
  const table = [["Abstain below", "Answered", "Wrong", "Errors"], ...rows];
  return page(calibration, [
    charts("What abstaining buys", [thresholdPlot(thresholds, maxError)]),
    section({
      heading: "Thresholds",
      summary: [basis],
      table,
      details: [],
      chosen: thresholds.findIndex(({ chosen }) => chosen),
    }),
    sectionsOf(calibration).map(section),
    charts("How far confidence can be trusted", [reliabilityDiagram(curves), riskCoverageCurve(curves)]),
  ]);
}
