import type { Field } from "./field.js";

const NUMBER = String.raw`-?(?:\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})`;
const SCORE = new RegExp(String.raw`(${NUMBER})(?:\s?(%)|\s?(?:/|out of)\s?(${NUMBER}))?`);
const SCALE = new RegExp(String.raw`(?:from|of|between) ${NUMBER} ?(?:to|and|-) ?${NUMBER}`, "g");

export function readScore(text: string, { min, max }: Extract<Field, { kind: "score" }>): number | undefined {
  const [, given, percent, outOf] = SCORE.exec(text.replace(SCALE, "")) ?? [];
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

const NUMBERED = /^ {0,2}(?:\*\*)?\d{1,3}[.)] +/m;
const BULLETED = /^ {0,1}[-*•] +/m;

export function readList(text: string, max = Infinity): string[] | undefined {
  const marker = [NUMBERED, BULLETED].find((pattern) => pattern.test(text));
  const pieces = marker ? text.split(marker).slice(1) : text.split("\n");
  const items = pieces.map((item) => item.trim()).filter(Boolean);
  return items.length > 0 ? items.slice(0, max) : undefined;
}
