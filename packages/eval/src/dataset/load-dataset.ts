import { existsSync } from "node:fs";
import { UsageError } from "@tl/core";
import { decode, download, gunzipIfNeeded, publicUrl, readBytes } from "./bytes.js";
import type { Dataset, Question } from "./question.js";
import { fileError, type Row } from "./row.js";
import { toQuestions, type RowOptions } from "./to-questions.js";

export interface DatasetOptions extends RowOptions {
  encoding?: string;
  /** Refuse to download. */
  offline?: boolean;
}

const GSM8K_STRIDE = 33;

const NAMED_SETS = new Map<string, (options: DatasetOptions) => Promise<Question[]>>([
  ["puzzles", async () => (await import("./sets/puzzles.js")).puzzles()],
  ["game24", async () => (await import("./sets/game24.js")).game24Questions()],
  ["gsm8k", gsm8k],
  ["gsm8k-40", async (options) => (await gsm8k(options)).filter((_, index) => index % GSM8K_STRIDE === 0)],
]);

/** Loads a named set, a URL, a file or a list. Anything wrong with it is a `UsageError` that names the line. */
export async function loadDataset(source: string | readonly unknown[], options: DatasetOptions = {}): Promise<Dataset> {
  if (typeof source !== "string") {
    const rows = source.map((value, index) => ({ value, line: () => index + 1 }));
    return toQuestions("dataset", rows, options);
  }
  const named = NAMED_SETS.get(source);
  if (named) {
    if (options.recorded) throw new UsageError(`The ${source} set has no recorded replies. Use another --model.`);
    return { name: source, questions: await named(options), recordings: new Map(), warnings: [] };
  }
  if (/^https?:\/\//i.test(source) && URL.canParse(source)) {
    if (options.offline) throw new UsageError("--offline cannot download the questions. Pass a saved copy.");
    return parseDataset(publicUrl(source), await download(source), options);
  }
  if (!existsSync(source)) {
    throw new UsageError(`No file "${source}". Give a file, a URL or one of ${[...NAMED_SETS.keys()].join(", ")}.`);
  }
  return parseDataset(source, await readBytes(source), options);
}

async function parseDataset(name: string, bytes: Uint8Array, options: DatasetOptions): Promise<Dataset> {
  const readRows = await readerFor(name, options);
  const text = decode(name, gunzipIfNeeded(name, bytes), options.encoding);
  if (text.startsWith("```")) throw fileError(name, 1, "a Markdown code fence. Remove it and the one at the end.");
  return toQuestions(name, text.trim() === "" ? [] : readRows(text), options);
}

async function readerFor(name: string, { columns = {} }: DatasetOptions): Promise<(text: string) => Iterable<Row>> {
  const extension = /\.(\w+)(?:\.gz)?$/i.exec(name)?.[1]?.toLowerCase() ?? "";
  if (["csv", "tsv", "txt"].includes(extension)) {
    const { readTable } = await import("./read-table.js");
    return (text) => readTable(name, text, columns);
  }
  if (["yaml", "yml"].includes(extension)) {
    const { readYaml } = await import("./read-yaml.js");
    return (text) => readYaml(name, text);
  }
  if (["json", "jsonl", "ndjson"].includes(extension)) {
    const { readJson, readJsonLines } = await import("./read-json.js");
    // Many tools export JSON Lines under the name .json, so the first line decides.
    const startsWithWholeObject = /^\s*\{[^\n]*\}\s*\n\s*\{/;
    const isLines = (text: string): boolean =>
      extension === "json" ? startsWithWholeObject.test(text) : !/^\s*\[/.test(text);
    return (text) => (isLines(text) ? readJsonLines(name, text) : readJson(name, text));
  }
  throw new UsageError(`Cannot read ${name}. Save it as .csv, .tsv, .json, .jsonl or .yaml, gzipped or not.`);
}

async function gsm8k({ offline }: DatasetOptions): Promise<Question[]> {
  const { GSM8K, fetchPinned } = await import("./sets/pinned.js");
  const { questions } = await parseDataset(GSM8K.name, await fetchPinned(GSM8K, offline), {});
  return questions.map((question, index) => ({ ...question, id: `gsm8k-${index}` }));
}
