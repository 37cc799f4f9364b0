/** Such as `40,000`. */
export function count(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

/** Such as `1 call` and `1,200 calls`. */
export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** The start of a text that may run to megabytes, never cut inside a character. */
export function opening(text: string, chars: number): string {
  return text.length > chars ? `${text.slice(0, chars - 1).replace(/\p{Surrogate}$/u, "")}…` : text;
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
