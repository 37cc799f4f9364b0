/** A stretch of text that looks like one JSON value. */
export interface JsonSpan {
  start: number;
  end: number;
  /** Without trailing commas, and with any closing braces that were left out. Undefined if it was cut off. */
  json: string | undefined;
}

/** Each new start inside a broken value can take another pass over the text. */
const MAX_RESTARTS = 8;
// A bracket in prose or code, as in "[as asked]" or "${HOME}", opens no value.
const OPENER =
  /\{(?=\s{0,200}(?:["'“}]|\/[/*]|[\p{L}_$][\p{L}\d_$-]{0,80} ?:))|\[(?=\s{0,200}(?:["'“[\]{\d-]|\/[/*]|(?:true|false|null|none)\b))/giu;
const TOKEN = /[{}[\],"']|```|(?<=[\s,{[])\/[/*]/g;
// Quotes inside a string are often left unescaped, so it ends only at a quote that JSON's punctuation follows.
const STRING_END = /\\[^]|["'](?=[ \t]*(?:[,:}\]\r\n]|\/[/*]|$))/g;
const CLOSER = /\s*[}\]]/y;
const INSIDE_JSON = /(?:["'] ?:|\[|["'\d\]}] ?,)\s*$/;

function nextMatch(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function afterString(text: string, open: number): number {
  for (let at = open + 1, match; (match = nextMatch(STRING_END, text, at));) {
    at = match.index + match[0].length;
    if (match[0] === text[open]) return at;
  }
  return Infinity;
}

function after(text: string, end: string, from: number): number {
  const index = text.indexOf(end, from);
  return index < 0 ? Infinity : index + end.length;
}

function spanAt(text: string, start: number): JsonSpan {
  const open: string[] = [];
  let json = "";
  let copied = start;
  let at = start;
  let end = text.length;
  for (let match; at <= text.length && (match = nextMatch(TOKEN, text, at));) {
    const { 0: token, index } = match;
    at = index + token.length;
    if (token === "```") {
      end = index;
      break;
    }
    if (token === '"' || (token === "'" && /[\s[{,:]/.test(text.charAt(index - 1)))) at = afterString(text, index);
    else if (token === "//" || token === "/*") at = after(text, token === "//" ? "\n" : "*/", at);
    else if (token === "{" || token === "[") open.push(token);
    else if (token === "," && nextMatch(CLOSER, text, at)) [json, copied] = [json + text.slice(copied, index), at];
    else if (token === "}" || token === "]") {
      open.pop();
      if (open.length === 0) return { start, end: at, json: json + text.slice(copied, at) };
    }
  }
  // Models miscount closing braces. Anything else left open, a list above all, may have lost its end.
  const body = (json + text.slice(copied, end)).trimEnd();
  const lacksOnlyBraces = at <= text.length && body.endsWith("}") && !open.includes("[");
  return { start, end, json: lacksOnlyBraces ? body + "}".repeat(open.length) : undefined };
}

/**
 * The outermost objects and lists in a text, in linear time. A stray bracket or quote in prose can swallow the value
 * that follows it, so the search starts again inside a span that `isJson` rejects, though never at one of its members.
 */
export function jsonSpans(text: string, isJson: (span: JsonSpan) => boolean): JsonSpan[] {
  const spans: JsonSpan[] = [];
  let restarts = 0;
  let brokenUntil = 0;
  for (let at = 0, match; (match = nextMatch(OPENER, text, at));) {
    const { index } = match;
    at = index + 1;
    if (index < brokenUntil) {
      if (INSIDE_JSON.test(text.slice(Math.max(0, index - 80), index))) continue;
      if (++restarts > MAX_RESTARTS) {
        at = brokenUntil;
        continue;
      }
    }
    const span = spanAt(text, index);
    spans.push(span);
    if (isJson(span)) at = span.end;
    else brokenUntil = Math.max(brokenUntil, span.end);
  }
  return spans;
}
