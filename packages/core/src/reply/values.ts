import type { Field } from "./field.js";
import { isFence } from "./labels.js";

const NUMBER = String.raw`-?(?:\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})`;
const SCORE = new RegExp(String.raw`(${NUMBER})(?:\s?(%)|\s?(?:/|out of)\s?(${NUMBER}))?`, "g");
const SCALE = new RegExp(String.raw`(?:from|of|between) ${NUMBER} ?(?:to|and|-) ?${NUMBER}`, "g");
const ANNOUNCES_SCORE = /\b(?:score[sd]?|rat(?:e|ed|ing)|giv(?:e|ing)|grade|mark|say)\b[^.\n]*$/i;
const OPENING = /^[^\p{L}\d]*(?:about |around |an? )?$/iu;

/** In prose, a number that nothing calls a score is more likely a quantity or the number of a step. */
function isScore({ 3: outOf, index, input }: RegExpExecArray): boolean {
  const before = input.slice(Math.max(0, index - 80), index);
  return outOf !== undefined || OPENING.test(before) || ANNOUNCES_SCORE.test(before);
}

export function readScore(text: string, { min, max }: Extract<Field, { kind: "score" }>): number | undefined {
  const [, given, percent, outOf] = [...text.replace(SCALE, "").matchAll(SCORE)].find(isScore) ?? [];
  const whole = percent ? 100 : Number(outOf ?? max);
  const score = whole === max ? Number(given) : min + (Number(given) / whole) * (max - min);
  return score >= min && score <= max ? score : undefined;
}

function words(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()} `;
}

/** The option that the text opens with or, failing that, the only one that it names without a negation. */
export function readChoice(text: string, options: readonly string[]): string | undefined {
  const said = words(text);
  if (options.length > 1 && said.includes(words(options.join(" ")))) return undefined;
  const longestFirst = options.toSorted((a, b) => b.length - a.length);
  const opening = longestFirst.find((option) => said.startsWith(words(option)));
  if (opening !== undefined) return opening;
  const named = options.filter((option) => said.includes(words(option)));
  return named.length === 1 && !/ (?:not|never|t) /.test(said) ? named[0] : undefined;
}

const NUMBERED = /^ {0,2}(?:\*\*)?\d{1,3}[.)] +/;
const BULLETED = /^ {0,1}[-*•] +/;

/** Lines, except that a code block stays with the line before it. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  let fenced = false;
  for (const line of text.split("\n")) {
    lines.push(fenced || isFence(line) ? `${lines.pop() ?? ""}\n${line}` : line);
    if (isFence(line)) fenced = !fenced;
  }
  return lines;
}

export function readList(text: string, max = Infinity): string[] | undefined {
  const lines = linesOf(text);
  const marker = [NUMBERED, BULLETED].find((pattern) => lines.some((line) => pattern.test(line)));
  const pieces: string[] = [];
  for (const line of lines) {
    if (!marker || marker.test(line)) pieces.push(line.replace(marker ?? "", ""));
    else if (pieces.length > 0) pieces.push(`${pieces.pop()}\n${line}`);
  }
  const items = pieces.map((item) => item.trim()).filter(Boolean);
  return items.length > 0 ? items.slice(0, max) : undefined;
}
