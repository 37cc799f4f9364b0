import { NO_BORDERS, printable } from "@tl/viewer/text";
import Table from "cli-table3";
import { type View } from "@tl/eval/internal";

export function toTerminal({ title, sections, notes }: View, width = process.stdout.columns || Infinity): string {
  const lines = (texts: string[]): string => texts.map(printable).join("\n");
  const blocks = sections.flatMap(({ heading, summary, table, details }) => [
    lines([heading, ...summary]),
    ...fitted(table, width),
    lines(details),
  ]);
  return [printable(title), ...blocks, lines(notes)].filter(Boolean).join("\n\n") + "\n";
}

/** A table that is too wide goes on in another below it, with its first column repeated. */
function fitted(rows: string[][], width: number): string[] {
  const columns = rows[0]?.length ?? 0;
  const firstColumns = (end: number): string => terminalTable(rows.map((row) => row.slice(0, end)));
  let end = columns;
  while (end > 2 && (firstColumns(end).split("\n")[0] ?? "").length > width) end--;
  if (end === columns) return [firstColumns(end)];
  const rest = rows.map((row) => row.toSpliced(1, end - 1));
  return [firstColumns(end), ...fitted(rest, width)];
}

function terminalTable(rows: string[][]): string {
  const table = new Table({
    chars: { ...NO_BORDERS, middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
    colAligns: rows[0]?.map((_, column) => (column === 0 ? "left" : "right")) ?? [],
  });
  table.push(...rows.map((row) => row.map(printable)));
  return table.toString();
}
