import type { Thought, Trace } from "@tl/core";
import archy from "archy";
import { oneLine, spent } from "../text.js";
import { brief } from "../text/brief.js";
import { outlineOf, type Call, type Outline, type Part } from "./outline.js";
import * as words from "./words.js";

const COLUMNS = { text: 100, problem: 300 };
/** The page draws whole graphs. A terminal lists this many thoughts. */
const MAX_THOUGHTS = 60;

type Label = string | false | null | undefined;

/** Every label passes through here, since nearly all of a trace is text from a user or a model. */
function node(labels: Label[], nodes: archy.Data[] = []): archy.Data {
  return { label: labels.flatMap((label) => (label ? oneLine(label) : [])).join("  "), nodes };
}

const short = (text: string): string => brief(text, COLUMNS.text);

function callNode(call: Call): archy.Data {
  const { state, problem } = call;
  const labels = [words.callName(call), state !== "done" && `[${state}]`, words.callFacts(call).join(", ")];
  return node(labels, problem && state !== "cancelled" ? [node([brief(problem, COLUMNS.problem)])] : []);
}

/** A thought with several parents is listed under the first, and names the rest. */
function thoughtsNode(part: Part): archy.Data {
  const top = node([words.thoughtCounts(part)]);
  const listed = new Map<string, archy.Data>();
  const labels = ({ id, score, status, parents = [], text }: Thought): Label[] => [
    id,
    typeof score === "number" && score.toFixed(2),
    status && `[${status}]`,
    parents.length > 1 && `(from ${parents.join(", ")})`,
    text && short(text),
  ];
  for (const thought of [...part.thoughts.values()].slice(0, MAX_THOUGHTS)) {
    const own = node(labels(thought));
    (listed.get(thought.parents?.[0] ?? "") ?? top).nodes?.push(own);
    listed.set(thought.id, own);
  }
  if (part.thoughts.size > MAX_THOUGHTS) top.nodes?.push(node([`${part.thoughts.size - MAX_THOUGHTS} more in --html`]));
  return top;
}

function contents(part: Part): archy.Data[] {
  return [
    ...part.calls.map(callNode),
    ...part.observations.map((event) => node([short(words.observationText(event))])),
    ...(part.thoughts.size > 0 ? [thoughtsNode(part)] : []),
  ];
}

function strategyNode(part: Part): archy.Data {
  const { name, end, children } = part;
  const nodes = [...contents(part), ...children.map(partNode)];
  if (!end) return node([name, "[unfinished]"], nodes);
  const outcome = end.answer ?? `no answer. ${end.error?.message ?? ""}`;
  return node([`${name}: ${short(outcome)}`, `(${end.stopReason}; ${spent(end.usage)})`], nodes);
}

function stageNode(stage: Part): archy.Data {
  const { winner, confidence = 0, adjudication } = stage.decision ?? {};
  const { by, scores = [], explanation, error } = adjudication ?? {};
  const marks = scores.map(({ strategy, total, correctness, reasoning, calibration }) =>
    node([
      `${strategy}: ${total}/7`,
      `(correctness ${correctness}, reasoning ${reasoning}, calibration ${calibration})`,
    ]),
  );
  const remark = explanation ?? error?.message;
  const critic = [...contents(stage), ...marks, ...(remark ? [node([short(remark)])] : [])];
  const label = winner ? `${stage.name}: ${winner} wins by ${by}, confidence ${confidence.toFixed(2)}` : stage.name;
  return node([label], [...stage.children.map(partNode), ...(critic.length > 0 ? [node(["critic"], critic)] : [])]);
}

function partNode(part: Part): archy.Data {
  return part.kind === "stage" ? stageNode(part) : strategyNode(part);
}

function ending(outline: Outline): Label {
  if (!outline.end?.result) return words.interruption(outline);
  const { status, answer, confidence, calibrated, error } = outline.end.result;
  if (answer === null) return `No answer: ${error?.message ?? ""}`;
  const lead = status === "abstained" ? "Abstained, with the best guess" : "Answer";
  return `${lead}: ${short(answer)}; confidence ${words.confidenceText(confidence, calibrated)}`;
}

/** One solve as a tree of stages, strategies, calls and thoughts, then its outcome and spending. */
export function traceTree(trace: Trace, number?: number): string {
  const outline = outlineOf(trace);
  const { question, start, stages, warnings } = outline;
  const meters = words.spending(outline).map(({ label, text }) => `${label} ${text}`);
  const lines = [
    node([number !== undefined && `Solve ${number}:`, short(question)], stages.map(partNode)),
    ...warnings.map((warning) => node([`Warning: ${warning}`])),
    node([ending(outline)]),
    node([`Spent: ${meters.join(", ")}`]),
    ...(start.simulated ? [node([words.SIMULATED])] : []),
  ];
  return lines
    .map((line) => archy(line))
    .join("")
    .trimEnd();
}
