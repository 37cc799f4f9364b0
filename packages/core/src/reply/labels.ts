import type { Field, Fields } from "./field.js";

export interface Part {
  name: string;
  field: Field;
  /** As written in labelled text. */
  label: string;
  /** As written in JSON. */
  key: string;
}

function part(name: string, field: Field): Part {
  if (field.kind === "answer") return { name, field, label: "Answer", key: "answer" };
  // Some providers refuse a request for a section or key called "reasoning".
  if (field.kind === "reasoning") return { name, field, label: "Explanation", key: "explanation" };
  const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ");
  return { name, field, label: words.charAt(0).toUpperCase() + words.slice(1).toLowerCase(), key: name };
}

/** A reply's parts in the order they are written: the answer last, so that a long one can run to the end. */
export function partsOf(fields: Fields): Part[] {
  return Object.entries(fields)
    .map(([name, field]) => part(name, field))
    .sort((a, b) => Number(a.field.kind === "answer") - Number(b.field.kind === "answer"));
}

export function isOptional(field: Field): boolean {
  return field.kind === "reasoning" || ("optional" in field && field.optional === true);
}

/** What a model writes for an optional part that it leaves empty. */
export const NOTHING = "none yet";

const LABELLED_LINE = /^[\s#>*_-]{0,12}([\p{L}][\p{L}\d _-]{0,40}?)[*_\s]{0,4}(?:[:：](?:\*\*|__)?(.*)|$)/u;
const SYNONYMS: Record<string, string> = { "final answer": "answer", reasoning: "explanation", working: "explanation" };

/** Whether `line` opens or closes a code block. */
export function isFence(line: string): boolean {
  return /^\s{0,8}```[^`]*$/.test(line);
}

/**
 * Splits text at lines that begin with a part's label, outside code fences. What comes before any label is under "".
 * When a label is repeated the last section counts, and the earlier ones, often answers to smaller questions, join "".
 * Once `rest` is reached everything after it belongs to it.
 */
export function splitSections(text: string, parts: readonly Part[], rest?: Part): Map<string, string> {
  const byLabel = new Map(parts.map((each) => [each.label.toLowerCase(), each]));
  let section = { heading: "", lines: [] as string[] };
  const unclaimed = section.lines;
  const sections = new Map([["", section]]);
  let fenced = false;
  for (const line of text.split(/\r?\n/)) {
    const match = fenced || (rest && sections.has(rest.name)) ? null : LABELLED_LINE.exec(line);
    const label = match?.[1]?.toLowerCase().replaceAll("_", " ") ?? "";
    const found = byLabel.get(label) ?? byLabel.get(SYNONYMS[label] ?? "");
    const content = found ? (match?.[2] ?? "").trimStart() : line;
    if (found) {
      const earlier = sections.get(found.name);
      if (earlier) unclaimed.push([earlier.heading, ...earlier.lines.slice(1)].join("\n"));
      sections.set(found.name, (section = { heading: line, lines: [] }));
    }
    section.lines.push(content);
    if (isFence(content)) fenced = !fenced;
  }
  return new Map([...sections].map(([name, { lines }]) => [name, lines.join("\n").trim()]));
}
