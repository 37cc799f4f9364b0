/** Longer answers are compared as written. The cap is what keeps every reader's cost bounded. */
export const MAX_VALUE_CHARACTERS = 1000;

/** One thing that an answer can mean. */
export interface Reading {
  kind: "number" | "measure" | "clock" | "date" | "choice" | "truth" | "list" | "expression" | "literal" | "text";
  /** The value in canonical form. */
  key: string;
  /** What an answer may leave out, such as a unit, but two answers must not contradict each other on. */
  details?: Record<string, string>;
  items?: Meaning[];
}

/** Every reading of an answer, the most natural first: `30%` is both 30 of something and 3/10. */
export type Meaning = Reading[];

/** Reads one kind of value from the whole of `text`, or passes. `read` is for the values inside it. */
export type Reader = (text: string, read: (part: string) => Meaning) => Meaning | undefined;

export function agree(a: Meaning, b: Meaning): boolean {
  return a.some((left) => b.some((right) => sameReading(left, right)));
}

function sameReading(a: Reading, b: Reading): boolean {
  return (
    a.kind === b.kind &&
    a.key === b.key &&
    Object.entries(a.details ?? {}).every(([name, detail]) => (b.details?.[name] ?? detail) === detail) &&
    (a.items ?? []).every((item, index) => agree(item, b.items?.[index] ?? []))
  );
}

export function withDetails(meaning: Meaning, details: Record<string, string>): Meaning {
  return meaning.map((reading) => ({ ...reading, details: { ...reading.details, ...details } }));
}

/** Whether a reader recognised something more definite than words. */
export function isValue(meaning: Meaning): boolean {
  const [first] = meaning;
  return first !== undefined && first.kind !== "text" && (first.kind !== "list" || (first.items ?? []).every(isValue));
}
