import Table from "cli-table3";
import { printable } from "./format.js";
import type { View } from "./view.js";

const NO_LINES = Object.fromEntries(
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid"
    .split(" ")
    .map((part) => [part, ""]),
);

export function toTerminal({ title, sections, notes }: View): string {
  const lines = (texts: string[]): string => texts.map(printable).join("\n");
  const blocks = sections.flatMap(({ heading, summary, table, details }) => [
    lines([heading, ...summary]),
    terminalTable(table),
    lines(details),
  ]);
  return [printable(title), ...blocks, lines(notes)].filter(Boolean).join("\n\n") + "\n";
}

function terminalTable(rows: string[][]): string {
  const table = new Table({
    chars: { ...NO_LINES, middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
    colAligns: rows[0]?.map((_, column) => (column === 0 ? "left" : "right")) ?? [],
  });
  table.push(...rows.map((row) => row.map(printable)));
  return table.toString();
}
