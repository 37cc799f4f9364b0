import { closingBrace } from "./brackets.js";
import { MAX_VALUE_CHARACTERS } from "./reading.js";

const MAX_LAYERS = 12;
const QUOTED = /^(?:'[^']*'|"[^"]*"|[[({].*[\])}])$/s;
const ENCLOSURES = [
  /^```(?:[\w+-]*\n)?(.*?)```$/s,
  /^`([^`]+)`$/,
  /^\$\$([^$]+)\$\$$/,
  /^\$((?:\\\$|[^$])+)\$$/,
  /^\\\(((?:(?!\\\)).)+)\\\)$/s,
  /^\\\[((?:(?!\\\]).)+)\\\]$/s,
  /^\*([^*]+|\*\*[^*]+\*\*)\*$/,
  /^_([^_]+)_$/,
  /^__([^_a-z][^_]*)__$/,
  /^<([-$]?\d[\d.]*)>$/,
  /^~~[^~]+~~ (.+)$/,
  /^([^<]+)<\|\w+\|>$/,
  /^<(?:b|strong|em|code|answer|result|solution)>([^<]*)<\/\w+>$/i,
];
const COMMAND = /^\\(?:boxed|fbox|text|textbf|mathbf|mathrm) ?\{/;

/** Removes what surrounds an answer without being part of it: Markdown, maths delimiters, `\boxed`, a full stop. */
export function unwrap(answer: string): string {
  let text = answer.trim();
  for (let layer = 0; layer < MAX_LAYERS && text.length <= MAX_VALUE_CHARACTERS; layer++) {
    const inner = peel(text).trim();
    if (inner === text || inner === "") break;
    text = inner;
  }
  return text;
}

function peel(text: string): string {
  if (QUOTED.test(text)) return text;
  for (const enclosure of ENCLOSURES) {
    const inner = enclosure.exec(text)?.[1];
    if (inner) return inner;
  }
  const open = COMMAND.exec(text)?.[0].length;
  if (open && closingBrace(text, open - 1) === text.length - 1) return text.slice(open, -1);
  return text
    .replace(/(?<![\w)*])\*\*(?=\S)([^*]+)\*\*/g, "$1")
    .replace(/^\*{2,3}(?=[^*]+$)|(?<=^[^*]+)\*{2,3}$|(?<=^[^*]*\d)\*$/, "")
    .replace(/^[✅✔👉➡]\ufe0f? ?(?=\S)|(?<=\S) ?[✅✔✓🎉]\ufe0f?$/gu, "")
    .replace(/(?<!\.|\b[A-Za-z]\.[A-Za-z])[.。]$/, "");
}
