import { splitOutside } from "../brackets.js";
import { withDetails, type Meaning, type Reader } from "../reading.js";
import { equationKey } from "./expression.js";
import { foldText } from "./text.js";

const NAME = /^(?:\\?\p{L}+(?:_\w+)?(?: \p{L}+)*(?:\([^()]+\))?|\([a-z](?:, ?[a-z])+\)|\|\p{L}+\|)$/u;
const NOT_A_VARIABLE = /\\frac|\\sqrt|\p{L}{4,}|\bof\b|(?<=[\d)] ?)x(?= ?[\d(])/gu;

/**
 * `x = 5` and `140 + 23 = 163` read as their results, but not as `y = 5` or `100 + 63 = 163`: in the Game of 24 the
 * working is the answer. Any other equation is compared whole.
 */
export const readEquation: Reader = (text, read) => {
  const sides = splitOutside(text, /(?<![!=])[=≈∈](?!=)/);
  const [left, right] = [sides[0], sides.at(-1)];
  if (sides.length < 2 || !left || !right || splitOutside(text, /, |;| and | or |,(?=\p{L})/u).length > 1)
    return undefined;
  const key = sides.length === 2 ? equationKey(left, right) : undefined;
  const whole: Meaning = key ? [{ kind: "expression", key }] : [];
  // An exact value followed by its decimal is the exact value.
  if (sides.length === 2 && !text.includes("=") && text.includes("≈") && /\\frac|\\sqrt|[/π]/.test(left))
    return [...read(left), ...withDetails(read(right), { working: foldText(left) })];
  if (NAME.test(left) && !/\b(?:not|if|except|but|unless)\b|^\\?(?:sin|cos|tan|log|ln) [a-zθ]$/i.test(left))
    return [...withDetails(read(right), { name: foldText(left) }), ...whole];
  if (!/\p{L}/u.test(left.replace(NOT_A_VARIABLE, ""))) return withDetails(read(right), { working: foldText(left) });
  return key ? whole : undefined;
};
