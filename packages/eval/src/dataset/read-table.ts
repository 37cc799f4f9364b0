import { CsvError, parse, type Options } from "csv-parse/sync";
import { matchColumns, missingColumn, type ColumnNames } from "./columns.js";
import { fileError, type Row } from "./row.js";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_TITLE_ROWS = 30;
const LENIENT: Options = { relax_column_count: true, relax_quotes: true, ltrim: true };

interface Line {
  cells: string[];
  raw: string;
  line: number;
}

/** Reads CSV or TSV. The header is the first row that names a question and an answer, and it settles the separator. */
export function* readTable(file: string, text: string, named: ColumnNames): Generator<Row> {
  const { delimiter, headings, line: headerLine } = findHeader(file, text, named);
  const width = headings.findLastIndex(Boolean) + 1;

  for (const { cells, raw, line } of parseLines(file, text, delimiter, headerLine + 1)) {
    const isBlank = cells.every((cell) => cell === "");
    const repeatsHeader = cells.every((cell, index) => cell === headings[index]);
    if (isBlank || repeatsHeader) continue;
    // Lenient quoting lets `a 5" nail` through, but must not let one stray quote swallow the rows below it.
    if (cells.some((cell) => cell.startsWith('"') && cell.includes("\n")) && !raw.includes('"""')) {
      throw fileError(file, line, 'a quote opens here and is not closed. Close it, and double any " inside the cell.');
    }
    if (cells.slice(width).some(Boolean)) {
      const remedy = `Put quotes around a cell that holds ${JSON.stringify(delimiter)}.`;
      throw fileError(file, line, `${cells.length} cells under ${width} headings. ${remedy}`);
    }
    yield { value: Object.fromEntries(headings.map((name, index) => [name, cells[index] ?? ""])), line: () => line };
  }
}

function findHeader(
  file: string,
  text: string,
  named: ColumnNames,
): { delimiter: string; headings: string[]; line: number } {
  const candidates = text.split("\n", MAX_TITLE_ROWS).flatMap((row, index) =>
    DELIMITERS.map((delimiter) => {
      const [cells = []] = parse(row, { ...LENIENT, delimiter, skip_records_with_error: true });
      const headings = cells.map((cell) => cell.trim());
      const missing = (["question", "answer"] as const).filter((c) => matchColumns(headings, c, named).length === 0);
      return { delimiter, headings, missing, line: index + 1 };
    }),
  );
  const header = candidates.find(({ missing }) => missing.length === 0);
  if (!header) {
    const [nearest] = candidates
      .filter(({ headings }) => headings.length > 1)
      .sort((a, b) => a.missing.length - b.missing.length);
    const { missing = [], headings = [], line = 1 } = nearest ?? candidates[0] ?? {};
    throw fileError(file, line, missingColumn(missing[0] ?? "question", headings, named));
  }
  const twice = header.headings.find((name, index) => name !== "" && header.headings.indexOf(name) < index);
  if (twice) throw fileError(file, header.line, `two columns are called "${twice}". Rename one.`);
  return header;
}

function parseLines(file: string, text: string, delimiter: string, firstLine: number): Line[] {
  const lines: Line[] = [];
  let line = firstLine;
  try {
    parse(text.replace(new RegExp(`^(?:[^\\n]*(?:\\n|$)){${firstLine - 1}}`), ""), {
      ...LENIENT,
      delimiter,
      raw: true,
      on_record: (entry, { lines: linesRead }) => {
        const { record, raw } = entry as unknown as { record: string[]; raw: string };
        lines.push({ cells: record.map((cell) => cell.trim()), raw, line });
        line = firstLine + linesRead;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw fileError(file, line, `${error.message.split(":")[0]?.toLowerCase()}. Check the quotes in this row.`);
  }
  return lines;
}
