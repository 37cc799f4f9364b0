import Fraction from "fraction.js";
import { UsageError } from "../usage-error.js";
import { plainNotation } from "./notation.js";
import { unwrap } from "./unwrap.js";

const TARGET = 24;
const MAX_CHARACTERS = 200;
const SYNONYMS = new Map(Object.entries({ "×": "*", x: "*", "[": "(", "]": ")", "{": "(", "}": ")" }));
const OPERATIONS = { "+": "add", "-": "sub", "*": "mul", "/": "div" } as const;
type Operator = keyof typeof OPERATIONS;

/**
 * A verifier for the Game of 24: the answer must use each of the four numbers once, with `+ - * /` and brackets, and
 * come to exactly 24. Without `numbers`, they are the last four that the question lists together.
 */
export function game24(numbers?: readonly number[]): (answer: string, context: { question: string }) => boolean {
  if (numbers && (numbers.length !== 4 || !numbers.every((number) => Number.isSafeInteger(number) && number >= 0))) {
    throw new UsageError("game24 takes four whole numbers, such as game24([4, 5, 6, 10]).");
  }
  return (answer, { question }) => {
    const wanted = (numbers ?? numbersIn(question)).toSorted().join();
    if (answer.length > MAX_CHARACTERS) return false;
    const sides = plainNotation(unwrap(answer)).split("=");
    const expression = sides.find((side) => side.trim() !== String(TARGET)) ?? "";
    // Markdown escapes the star, and brackets side by side multiply.
    const spelled = expression.replaceAll("\\*", "*").replace(/(?<=[\d)]) ?(?=\()/g, "*");
    const tokens = (spelled.match(/\d+|\\frac|\S/g) ?? []).map((token) => SYNONYMS.get(token) ?? token);
    const used = tokens.filter((token) => /\d/.test(token)).map(Number);
    return used.toSorted().join() === wanted && evaluate(tokens)?.equals(TARGET) === true;
  };
}

function numbersIn(question: string): number[] {
  const lists = (question.match(/\d+(?:(?:[ ,]{1,3}|,? and )\d+)*/g) ?? []).map((list) => list.match(/\d+/g) ?? []);
  const four = lists.findLast((list) => list.length === 4);
  if (!four) throw new UsageError("The question lists no four numbers. Pass them in, as in game24([4, 5, 6, 10]).");
  return four.map(Number);
}

/** Undefined for anything but a well-formed expression, and for a division by zero. */
function evaluate(tokens: string[]): Fraction | undefined {
  const sum = (): Fraction | undefined => chain(() => chain(atom, ["*", "/"]), ["+", "-"]);

  function chain(operand: () => Fraction | undefined, operators: Operator[]): Fraction | undefined {
    let value = operand();
    for (let operator; (operator = operators.find((one) => one === tokens[0]));) {
      tokens.shift();
      value = apply(value, operator, operand());
    }
    return value;
  }

  function atom(): Fraction | undefined {
    const token = tokens.shift() ?? "";
    if (token === "\\frac") return apply(atom(), "/", atom());
    if (token !== "(") return /\d/.test(token) ? new Fraction(token) : undefined;
    const inner = sum();
    return tokens.shift() === ")" ? inner : undefined;
  }

  const value = sum();
  return tokens.length === 0 ? value : undefined;
}

function apply(left: Fraction | undefined, operator: Operator, right: Fraction | undefined): Fraction | undefined {
  return !left || !right || (operator === "/" && right.equals(0)) ? undefined : left[OPERATIONS[operator]](right);
}
