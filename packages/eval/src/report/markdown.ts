import { printable } from "@tl/viewer/text";
import { markdownTable } from "markdown-table";
import type { View } from "./view.js";

/** Besides markup, `$` would start a formula on GitHub and `@` would notify someone. */
const escaped = (text: string): string =>
  printable(text)
    .replace(/[\\`*_[\]<>|~#&$]/g, "\\$&")
    .replaceAll("@", "@&#8203;");

export function toMarkdown({ title, sections, notes }: View): string {
  const blocks = sections.flatMap(({ heading, summary, table, details }) => [
    `### ${escaped(heading)}`,
    ...summary.map(escaped),
    table.length > 0 &&
      markdownTable(
        table.map((row) => row.map(escaped)),
        { align: table[0]?.map((_, column) => (column === 0 ? "l" : "r")) },
      ),
    details.map((detail) => `- ${escaped(detail)}`).join("\n"),
  ]);
  return [`## ${escaped(title)}`, ...blocks, notes.map(escaped).join(" ")].filter(Boolean).join("\n\n") + "\n";
}
