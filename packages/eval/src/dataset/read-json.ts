import { parse } from "lossless-json";
import { findList } from "./find-list.js";
import { yamlItemLine } from "./read-yaml.js";
import { fileError, lineAt, type Row } from "./row.js";

export function* readJsonLines(file: string, text: string): Generator<Row> {
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() !== "") yield { value: parseJson(file, line, index + 1), line: () => index + 1 };
  }
}

export function readJson(file: string, text: string): Row[] {
  const { path, items } = findList(file, parseJson(file, text, 1));
  // JSON is also YAML, whose parser keeps positions but is too slow to use unless something is wrong.
  return items.map((value, index) => ({ value, line: () => yamlItemLine(text, [...path, index]) }));
}

function parseJson(file: string, text: string, firstLine: number): unknown {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof RangeError) throw fileError(file, firstLine, "JSON nested too deeply. Flatten it.");
    const [, cause, offset] = /^(.*?)(?: at position (\d+))?$/s.exec((error as Error).message) ?? [];
    throw fileError(file, firstLine - 1 + lineAt(text, Number(offset ?? 0)), `not valid JSON (${cause}).`);
  }
}
