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

/** A schema is a third of the critic's prompt, so it is spelt out only for a typed answer, which words cannot describe. */
function jsonInstructions(shape: ReplyShape, thinks: boolean): string {
  const parts = partsOf(shape.fields);
  const lead = "Reply with one JSON object and nothing else.";
  if (parts.some(({ field }) => field.kind !== "reasoning" && field.kind !== "score")) {
    return `${lead} It must match this schema:\n${JSON.stringify(jsonSchemaOf(shape))}`;
  }
  const keys = parts.map(({ key, field }) =>
    field.kind === "score"
      ? `"${key}" (${field.min} to ${field.max})`
      : `"${key}" (${describe(field, shape.answer, thinks)})`,
  );
  return `${lead} Its keys, in order: ${keys.join(", ")}.`;
}

/** Tells the model how to lay out its reply. `thinks` is true for a model with thinking of its own. */
export function formatInstructions(shape: ReplyShape, thinks: boolean): string {
  if (shape.format === "json") return jsonInstructions(shape, thinks);
  const parts = partsOf(shape.fields).map(({ label, field }) => {
    const mayBeEmpty = isOptional(field) && field.kind !== "reasoning";
    const what = describe(field, shape.answer, thinks) + (mayBeEmpty ? `, or "${NOTHING}"` : "");
    const isProse = !mayBeEmpty && ["text", "reasoning", "list"].includes(field.kind);
    return { kind: field.kind, what, isProse, labelled: `"${label}: " followed by ${what}` };
  });
  const [first, ...others] = parts;
  if (!first) return "";
  if (others.length === 0) {
    if (first.kind === "answer" && shape.answer.kind === "long") return `Write ${first.what}.`;
    // A judge that explains itself first runs out of its few tokens before it reaches the mark.
    if (first.kind === "score" || first.kind === "choice") return `Begin your reply with ${first.labelled}.`;
    return first.isProse ? `Write only ${first.what}.` : `Reply with ${first.labelled}.`;
  }
  // Sentences rather than a template to fill in, which a small model copies word for word.
  const opening = first.isProse ? `First give ${first.what}.` : `First write ${first.labelled}.`;
  return [opening, ...others.map(({ labelled }) => `Then, on a new line, write ${labelled}.`)].join(" ");
}

export function reminder(problem: string): string {
  return `An earlier reply could not be used: ${problem}. Keep to the format exactly.`;
}
