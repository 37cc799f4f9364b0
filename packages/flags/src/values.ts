import { InvalidArgumentError } from "commander";

/** The most that core takes as a time limit. */
export const LONGEST_SECONDS = 2_000_000;

type Parser = (text: string) => number;

function range(min: number, max: number): string {
  if (max !== Infinity) return ` from ${min} to ${max}`;
  return min === -Infinity ? "" : ` of ${min} or more`;
}

/** Takes `40000`, `40_000`, `40,000` and `40k`. */
export function whole(min = -Infinity, max = Infinity): Parser {
  return (text) => {
    const digits = text.trim().replace(/(?<=\d)[_,](?=\d{3}(?!\d))/g, "");
    const value = /^-?\d+k?$/i.test(digits) ? Number(digits.replace(/k/i, "000")) : NaN;
    if (Number.isSafeInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number${range(min, max)}.`);
  };
}

export function decimal(min = -Infinity, max = Infinity): Parser {
  return (text) => {
    const value = /^\s*-?[\d.]+(e-?\d+)?\s*$/i.test(text) ? Number(text) : NaN;
    if (Number.isFinite(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a number${range(min, max)}, written like 0.5.`);
  };
}

/** Dollars, with or without the sign. */
export function usd(text: string): number {
  return decimal(0)(text.replace(/^\$/, ""));
}

/** Items separated by commas. A repeated flag adds to the list. */
export function commaList(text: string, previous: readonly string[] = []): string[] {
  const items = text.split(",").flatMap((item) => item.trim() || []);
  if (items.length === 0) throw new InvalidArgumentError("Give at least one, with commas between several.");
  return [...previous, ...items];
}
