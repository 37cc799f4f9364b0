import { jsonrepair } from "jsonrepair";
import { keepBackslashes } from "./backslashes.js";
import { closingBracket } from "./brackets.js";

const MAX_REPAIRED_CHARACTERS = 4000;
// Quotes inside a string are often left unescaped, so it ends only at a quote that the object's end or next key follows.
const AFTER_VALUE = /(?:\}\s{0,40}(?:$|[`\n,}\]\w])|,\s{0,40}(?:["'][\w ]{1,40}["'] ?:|\}|$)|$|```)/.source;

/**
 * The JSON value that starts at `from`, as text, or undefined if it is null or cut off. Only this value is parsed, as
 * the reasoning beside it is often malformed. Numbers and lists stay as written, so no digit is lost.
 */
export function jsonValueAt(text: string, from: number): string | undefined {
  const rest = text.slice(from).trimStart();
  const [first = ""] = rest;
  if (first === "[" || first === "{") {
    const close = closingBracket(rest, 0);
    return close === undefined ? undefined : rest.slice(0, close + 1);
  }
  if (first !== '"' && first !== "'") {
    const end = rest.search(/[}\n]|,(?!\d)/);
    const value = rest.slice(0, Math.max(end, 0)).trim();
    return value === "null" || value === "" ? undefined : value;
  }
  const close = rest.slice(1).search(new RegExp(String.raw`(?<![^\\]\\)${first}\s{0,40}${AFTER_VALUE}`));
  return close < 0 ? undefined : decode(rest.slice(0, close + 2));
}

function decode(quoted: string): string {
  const raw = quoted.slice(1, -1);
  if (!raw.includes("\\") || raw.length > MAX_REPAIRED_CHARACTERS) return raw;
  try {
    const value: unknown = JSON.parse(jsonrepair(keepBackslashes(quoted)));
    return typeof value === "string" ? value : raw;
  } catch {
    return raw;
  }
}
