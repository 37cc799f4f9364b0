import Fraction from "fraction.js";

const MAX_CHARACTERS = 200;
const OPERATORS: Record<string, string> = { "×": "*", x: "*", "·": "*", "÷": "/", "−": "-", "[": "(", "]": ")" };

/**
 * A verifier for the Game of 24: the answer must use each of the four numbers once, with + - * / and brackets, and
 * come to exactly 24. Without `numbers`, they are the last four listed together in the question.
 */
export function game24(numbers?: readonly number[]): (answer: string, context: { question: string }) => boolean {
  return (answer, { question }) => {
    const wanted = numbers ?? numbersIn(question);
    if (answer.length > MAX_CHARACTERS) return false;
    const tokens = (answer.split("=")[0] ?? "").match(/\d+|\S/g)?.map((token) => OPERATORS[token] ?? token) ?? [];
    const used = tokens.filter((token) => /\d/.test(token)).map(Number);
    return [...used].sort().join() === [...wanted].sort().join() && (evaluate(tokens)?.equals(24) ?? false);
  };
}

function numbersIn(question: string): number[] {
  const lists = question.match(/\d+(?:(?:[\s,]|and)+\d+){3}/g) ?? [];
  return lists.at(-1)?.match(/\d+/g)?.map(Number) ?? [];
}

function evaluate(tokens: string[]): Fraction | undefined {
  const chain = (next: () => Fraction | undefined, operators: string[]): Fraction | undefined => {
    let left = next();
    while (left && operators.includes(tokens[0] ?? "")) {
      const operator = tokens.shift();
      const right = next();
      if (!right || (operator === "/" && right.equals(0))) return undefined;
      left =
        operator === "+"
          ? left.add(right)
          : operator === "-"
            ? left.sub(right)
            : operator === "*"
              ? left.mul(right)
              : left.div(right);
    }
    return left;
  };
  const sum = (): Fraction | undefined => chain(() => chain(atom, ["*", "/"]), ["+", "-"]);
  const atom = (): Fraction | undefined => {
    const token = tokens.shift() ?? "";
    if (token !== "(") return /\d/.test(token) ? new Fraction(token) : undefined;
    const inner = sum();
    return tokens.shift() === ")" ? inner : undefined;
  };
  const value = sum();
  return tokens.length === 0 ? value : undefined;
}
