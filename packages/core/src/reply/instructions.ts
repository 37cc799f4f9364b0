import type { AnswerForm, Field, ReplyShape } from "./field.js";
import { jsonSchemaOf } from "./json.js";
import { isOptional, NOTHING, partsOf } from "./labels.js";

function describeAnswer(form: AnswerForm): string {
  if (form.kind === "choice") return `exactly one of: ${form.options.join(", ")}`;
  if (form.kind === "long") return "the complete response for the reader, with any code in fenced blocks";
  if (form.kind === "either") return "the answer: only the value if it is one, otherwise the complete response";
  return "the final answer only";
}

function describe(field: Field, form: AnswerForm, thinks: boolean): string {
  const lead = field.description ? `${field.description}, as ` : "";
  switch (field.kind) {
    case "text":
      return field.description ?? "your text";
    case "reasoning":
      return thinks ? "a short explanation" : (field.description ?? "your working");
    case "answer":
      return lead + describeAnswer(form);
    case "score":
      return `${lead}a number from ${field.min} to ${field.max}`;
    case "choice":
      return `${lead}exactly one of: ${field.options.join(", ")}`;
    case "list":
      return `${lead}a numbered list${field.max ? ` of at most ${field.max} items` : ""}`;
  }
}

/** Tells the model how to lay out its reply. `thinks` is true for a model with thinking of its own. */
export function formatInstructions(shape: ReplyShape, thinks: boolean): string {
  if (shape.format === "json") {
    return `Reply with one JSON object and nothing else. It must match this schema:\n${JSON.stringify(jsonSchemaOf(shape))}`;
  }
  const parts = partsOf(shape.fields).map(({ label, field }) => {
    const orNothing = isOptional(field) && field.kind !== "reasoning" ? `, or "${NOTHING}"` : "";
    return { label, kind: field.kind, what: describe(field, shape.answer, thinks) + orNothing };
  });
  const [first, second, third] = parts;
  if (!first) return "";
  if (!second) {
    if (first.kind === "answer" && shape.answer.kind === "long") return `Write ${first.what}.`;
    if (first.kind === "text" || first.kind === "reasoning" || first.kind === "list")
      return `Write only ${first.what}.`;
    return `Reply with "${first.label}: " followed by ${first.what}.`;
  }
  if (!third && first.kind === "reasoning") {
    return `First give ${first.what}. Then, on a new line, write "${second.label}: " followed by ${second.what}.`;
  }
  const lines = parts.map(({ label, what }) => `${label}: ${what}`);
  return `Reply in these parts, starting each on a new line with its label:\n${lines.join("\n")}`;
}

export function reminder(problem: string): string {
  return `An earlier reply could not be used: ${problem}. Keep to the format exactly.`;
}
