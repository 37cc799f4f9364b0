import { meaningOf } from "./meaning.js";
import { agree, type Meaning } from "./reading.js";

/**
 * Whether two short answers mean the same: `$1,250.00` and `1250`, `6:40 pm` and `18:40`, `(b)` and `B`.
 * It is symmetric but not transitive: `5` matches both `5 km` and `5 m`, which do not match each other.
 */
export function sameAnswer(a: string, b: string): boolean {
  return a === b || agree(meaningOf(a), meaningOf(b));
}

/** A `sameAnswer` that reads each distinct answer once. It keeps every reading, so make one per solve. */
export function sameAnswerCached(): (a: string, b: string) => boolean {
  const known = new Map<string, Meaning>();
  const read = (answer: string): Meaning => {
    const meaning = known.get(answer) ?? meaningOf(answer);
    known.set(answer, meaning);
    return meaning;
  };
  return (a, b) => a === b || agree(read(a), read(b));
}
