import type { Meaning } from "../reading.js";
import { decimal } from "./number.js";
import { add, constant, keyOf, multiply, raise, rationalOf, squareRoot, symbol, type Sum } from "./terms.js";

const MAX_TOKENS = 120;
const TOKEN = /\d+(?:\.\d+)?|\\[a-z]+|[a-z]+|\S/gi;
const FUNCTION = /^\\?(sin|cos|tan|cot|sec|csc|arcsin|arccos|arctan|ln|log|exp)$/;
const SPELLED = new Map(
  Object.entries({ pi: "π", inf: "∞", infinity: "∞", sqrt: "\\sqrt", "×": "*", "{": "(", "}": ")" }),
);
const SHORT_WORD = /^(?:ln|or|to|of|in|on|no|is|it|at|by|as|if|up)$/;
const SYMBOL = /^[a-zA-Zα-ω∞]$/;

/** Algebra and surds, whatever the order of terms: `\frac{1}{\sqrt2}` is `sqrt(2)/2`. Bare arithmetic is not worked out. */
export function readExpression(text: string): Meaning | undefined {
  // Letters alone are a word, and 3-4 or 3×4 may be a score or a size.
  const isAlgebra = /[π∞]|^-?inf(?:inity)?$/i.test(text) || (/[a-zα-ω]/i.test(text) && /[\d+\-*/^\\(]/.test(text));
  const sum = isAlgebra || /^-?\(?[\d.]+\)?\/\(?[\d.]+\)?$/.test(text) ? parse(text) : undefined;
  if (!sum) return undefined;
  const value = rationalOf(sum);
  return [value ? { kind: "number", key: value.toFraction() } : { kind: "expression", key: keyOf(sum) }];
}

/** The same for an equation whichever side its terms are on. */
export function equationKey(left: string, right: string): string | undefined {
  const [a, b] = [parse(left), parse(right)];
  return a && b && [keyOf(add(a, negate(b))), keyOf(add(b, negate(a)))].sort().join("=");
}

const negate = (sum: Sum): Sum => multiply(constant(-1), sum);
const divide = (top: Sum, bottom: Sum): Sum => multiply(top, raise(bottom, constant(-1)));

function tokenise(text: string): string[] {
  return (text.replaceAll("**", "^").match(TOKEN) ?? []).flatMap((token) => {
    const spelled = SPELLED.get(token.toLowerCase());
    // Words stay whole and fail to parse, or "2 east" would equal "2 seat".
    return spelled ?? (/^[a-z]{2}$/.test(token) && !SHORT_WORD.test(token) ? [...token] : token);
  });
}

function parse(text: string): Sum | undefined {
  const tokens = tokenise(text);
  if (tokens.length > MAX_TOKENS) return undefined;
  let failed = false;
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0] ?? "") ? tokens.shift() : undefined;

  const signed = (sign: string | undefined, value: Sum): Sum => (sign === "-" ? negate(value) : value);

  function sum(): Sum {
    let total = signed(take("+", "-"), product());
    for (let sign; (sign = take("+", "-"));) total = add(total, signed(sign, product()));
    return total;
  }

  function product(isArgument = false): Sum {
    let total = raised();
    // A number never multiplies silently (H2O), and nothing does after a slash (1/2x is ambiguous).
    const silent = (): boolean => /^[^\d+\-*/^)]/.test(tokens[0] ?? "");
    // sin x cos x is a product of two functions.
    while (!failed && !(isArgument && FUNCTION.test(tokens[0] ?? ""))) {
      if (take("/")) {
        total = divide(total, raised());
        failed ||= silent();
      } else if (take("*") || silent()) total = multiply(total, raised());
      else break;
    }
    return total;
  }

  function raised(): Sum {
    const base = atom();
    return take("^") ? raise(base, signed(take("-"), raised())) : base;
  }

  function atom(): Sum {
    const token = tokens.shift() ?? "";
    const name = FUNCTION.exec(token)?.[1];
    if (/^\d/.test(token)) return constant(decimal(token));
    if (SYMBOL.test(token)) return symbol(token);
    if (token === "\\frac") return divide(atom(), atom());
    if (token === "\\sqrt") return squareRoot(atom());
    if (name) return symbol(`${name}(${keyOf(tokens[0] === "(" ? atom() : product(true))})`);
    const inner = token === "(" ? sum() : [];
    failed ||= token !== "(" || !take(")");
    return inner;
  }

  const result = sum();
  return failed || tokens.length > 0 ? undefined : result;
}
