import Fraction from "fraction.js";
import { numberFromWords } from "./number-words.js";

const MAX_EXPONENT = 400;
const GROUPED = String.raw`[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+|(?:['_]\d{3})+|(?:,\d\d)+,\d{3})(?!\d)`;
const DECIMAL = String.raw`(?:(?:${GROUPED}|\d+)(?:\.\d+)?|\.\d+)`;

type Form = [pattern: RegExp, value: (...groups: string[]) => Fraction | undefined];
const form = (source: string, value: Form[1]): Form => [new RegExp(`^${source}`), value];

/** Longer forms come first, so that `5 1/4` is not read as 5. */
const FORMS: Form[] = [
  form(String.raw`(\d+)(?: | and )(\d+)/(\d+)`, mixed),
  form(String.raw`(\d+) ?\\frac ?\{(\d+)\}\{(\d+)\}`, mixed),
  form(String.raw`\\frac ?\{ ?(-?${DECIMAL}) ?\} ?\{ ?(-?${DECIMAL}) ?\}`, ratio),
  form(String.raw`(${DECIMAL}) ?/ ?(-?${DECIMAL})`, ratio),
  form(String.raw`(${DECIMAL})(?:[eE]| ?[×x*] ?10\^)\(?([+-]?\d+)\)?`, (digits, exponent) =>
    power(new Fraction(10), Number(exponent))?.mul(decimal(digits)),
  ),
  form(String.raw`(\d{1,9})\^(-?\d+)`, (base, exponent) => power(decimal(base), Number(exponent))),
  form(String.raw`(\d*\.\d{0,20})\\overline\{(\d{1,20})\}`, (start, cycle) => new Fraction(`0${start}(${cycle})`)),
  form(
    String.raw`([1-9]\d{0,2}(?:\.\d{3})+(?=,\d\d?(?![\d.]))|[1-9]\d{0,2}(?:\.\d{3}){2,}|\d+(?=,\d\d ?€))(?:,(\d+))?`,
    (whole, places = "") => decimal(`${whole.replaceAll(".", "")}.${places}`),
  ),
  form(`(${DECIMAL})`, decimal),
];

/** The exact value of the unsigned number that `text` starts with, and what follows it. */
export function leadingNumber(text: string): { value: Fraction; rest: string } | undefined {
  for (const [pattern, valueOf] of FORMS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const value = valueOf(...match.slice(1));
    return value && { value, rest: text.slice(match[0].length) };
  }
  return numberFromWords(text);
}

export function decimal(written: string): Fraction {
  const [whole = "", places = ""] = written.replace(/[, '_]/g, "").split(".");
  return new Fraction(BigInt(whole + places), 10n ** BigInt(places.length));
}

/** Undefined where the result would be undefined, or too large to be worth computing. */
export function power(base: Fraction, exponent: number): Fraction | undefined {
  const tooLarge = Math.abs(exponent) > MAX_EXPONENT || base.toFraction().length * Math.abs(exponent) > 2000;
  return tooLarge || (base.equals(0) && exponent <= 0) ? undefined : base.pow(exponent);
}

function ratio(top: string, bottom: string): Fraction | undefined {
  return decimal(bottom).equals(0) ? undefined : decimal(top).div(decimal(bottom));
}

function mixed(whole: string, top: string, bottom: string): Fraction | undefined {
  const part = ratio(top, bottom);
  return part?.lt(1) ? part.add(decimal(whole)) : undefined;
}
