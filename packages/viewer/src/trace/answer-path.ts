import type { Thought } from "@tl/core";
import type { Outline, Part } from "./outline.js";

/** The best of a strategy's final thoughts, and all that led to them. None unless it and the solve gave an answer. */
export function answerPath({ end }: Outline, part: Part): { last: string[]; path: Set<string> } {
  const hasAnswer = typeof part.end?.answer === "string" && end?.result?.answer !== null;
  const finals = hasAnswer ? [...part.thoughts.values()].filter(({ status }) => status === "final") : [];
  const best = finals.reduce((most, { score = 0 }) => Math.max(most, score), -Infinity);
  const last = finals.filter(({ score = 0 }) => score === best).map(({ id }) => id);
  const path = new Set(last);
  for (const id of path) {
    for (const parent of part.thoughts.get(id)?.parents ?? []) if (part.thoughts.has(parent)) path.add(parent);
  }
  return { last, path };
}

/** The whole path, and as many of the earliest other thoughts as make `most`, in their own order. */
export function keptThoughts({ thoughts }: Part, path: ReadonlySet<string>, most: number): Thought[] {
  let room = most - path.size;
  return [...thoughts.values()].filter(({ id }) => path.has(id) || room-- > 0);
}
