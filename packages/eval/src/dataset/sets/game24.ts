import { shuffled } from "../../shuffle.js";
import type { Question } from "../question.js";

const SET_SIZE = 100;
const HIGHEST_CARD = 13;

interface Term {
  value: number;
  text: string;
}

/** A fixed draw of solvable hands. The gold is one solution, for the simulator; the checker accepts any. */
export function game24Questions(): Question[] {
  const questions: Question[] = [];
  for (const hand of shuffled(hands(4, 1), 24)) {
    const solution = solve(hand.map((value) => ({ value, text: String(value) })));
    if (solution === undefined) continue;
    questions.push({
      id: `game24-${hand.join("-")}`,
      input: `Make 24 from the numbers ${hand.join(" ")}. Use each exactly once, with + - * / and brackets. Answer with the expression.`,
      golds: [solution],
      checker: "game24",
    });
    if (questions.length === SET_SIZE) break;
  }
  return questions;
}

function hands(size: number, lowest: number): number[][] {
  if (size === 0) return [[]];
  const cards = Array.from({ length: HIGHEST_CARD - lowest + 1 }, (_, index) => lowest + index);
  return cards.flatMap((card) => hands(size - 1, card).map((rest) => [card, ...rest]));
}

function solve(terms: Term[]): string | undefined {
  const [only, second] = terms;
  if (only && !second) return Math.abs(only.value - 24) < 1e-9 ? only.text.slice(1, -1) : undefined;
  for (const a of terms) {
    for (const b of terms.filter((term) => term !== a)) {
      const rest = terms.filter((term) => term !== a && term !== b);
      const results = {
        "+": a.value + b.value,
        "-": a.value - b.value,
        "*": a.value * b.value,
        "/": a.value / b.value,
      };
      for (const [sign, value] of Object.entries(results)) {
        const solution = Number.isFinite(value) && solve([...rest, { value, text: `(${a.text} ${sign} ${b.text})` }]);
        if (solution) return solution;
      }
    }
  }
  return undefined;
}
