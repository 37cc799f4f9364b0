import { withoutAccents } from "./readers/text.js";

const DENIED_BEFORE =
  / (?:not|never|no|non|neither|nor|either|unlike|except|isn t|wasn t|than|instead of)(?: (?:a|an|the|in|be|from|by))? $/;
const DENIED_AFTER = /^ (?:(?:is|was) (?:not|wrong|incorrect)|isn t|wasn t) /;
const HEDGE = / (?:maybe|perhap|possibly|either|could be|might be|may be) /;
const GRAMMAR = / (?:is|was|are|were|has|had|have|it|its|the|in|by|for|with|from|on|to|as|[a-z]{3,}ed) /;

/**
 * Whether a sentence names `gold` in whole words, without denying it or offering it as one guess of several.
 * A bare phrase does not count, since its other words change the answer: "New York" does not name "York".
 */
export function mentions(sentence: string, gold: string): boolean {
  const words = wordsOf(sentence);
  if (HEDGE.test(words) && words.includes(" or ")) return false;
  return spellingsOf(gold).some((spelling) => {
    const wanted = wordsOf(spelling);
    const at = wanted.trim().length < 2 ? -1 : words.indexOf(wanted);
    if (at < 0) return false;
    const [before, after] = [words.slice(0, at + 1), words.slice(at + wanted.length - 1)];
    const rest = before.replace(/^ the /, " ") + after;
    if (DENIED_BEFORE.test(before.slice(-30)) || DENIED_AFTER.test(after)) return false;
    const isOneOfTwo = /^ or \S+ (?:\S+ )?$/.test(after) || (before.endsWith(" or ") && after === " ");
    return !isOneOfTwo && (GRAMMAR.test(rest) || rest.trim() === "");
  });
}

/** A gold's article and bracketed gloss are optional, and "pigeons or doves" accepts either. */
function spellingsOf(gold: string): string[] {
  const plain = gold.replace(/ \([^()]*\)/g, "");
  return [gold, plain, ...plain.split(/,? or /)].map((spelling) => spelling.replace(/^(?:the|an?) /i, ""));
}

/** Lower-case singular words, with a space on each side. */
function wordsOf(text: string): string {
  const plain = withoutAccents(text)
    .toLowerCase()
    .replaceAll("&", " and ")
    .replace(/['’]s\b/g, "s");
  const words = plain.match(/\d+(?:[.,]\d+)*|[\p{L}\p{M}]+[+#]*|[<>=]/gu) ?? [];
  return ` ${words.map((word) => word.replace(/(?<=.{3})(?<!s)s$/, "")).join(" ")} `;
}
