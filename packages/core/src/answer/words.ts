import { asciiDigits } from "./notation.js";
import { numberFromWords, SPELLED } from "./readers/number-words.js";
import { withoutAccents } from "./readers/text.js";

/** A word in the form that is compared, and where it stands in its text. */
export interface Word {
  key: string;
  start: number;
  end: number;
}

// A number in words or digits, or a run of letters. `C++` keeps its signs, and `1990s` and a possessive their s.
const WORD = new RegExp(
  String.raw`(${SPELLED})(?!\p{L})|(\p{Nd}+(?:[.,]\p{Nd}+)*)(?:st|nd|rd|th)?(?!\p{Nd}|s\b)|\p{Nd}+s|` +
    String.raw`[\p{L}\p{M}]+(?:['’]s\b|[+#]+)?|[&<>=]`,
  "giu",
);
const ARTICLES = ["the", "a", "an"];

/** The words of a text, whatever their case, accents or way of writing a number. Articles are left out. */
export function wordsOf(text: string): Word[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, 1: spelled, 2: digits, index: start }) => {
    const end = start + word.length;
    // The A of "Vitamin A" is no article.
    if (ARTICLES.includes(word.toLowerCase()) && text[end] === " " && (word !== "A" || start === 0)) return [];
    const number = spelled ? numberFromWords(word)?.value.toString() : digits && asciiDigits(digits);
    const key = number ?? (word === "&" ? "and" : withoutAccents(word.toLowerCase()));
    return [{ key: key.replace(/['’]|,(?=\d{3})/g, ""), start, end }];
  });
}

/** Whether two words are the same, or one is the other's plural. */
export function sameWord(a: string, b: string): boolean {
  if (a.length > b.length) return sameWord(b, a);
  const takesPlural = a.length > 2 && b.endsWith("s") && Number.isNaN(Number(a));
  return a === b || (takesPlural && [`${a}s`, `${a}es`, a.endsWith("y") && `${a.slice(0, -1)}ies`].includes(b));
}
