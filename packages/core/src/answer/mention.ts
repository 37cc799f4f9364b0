import { withoutAccents } from "./readers/text.js";

const DENIED_BEFORE =
  / (?:not|never|no|non|neither|nor|either|unlike|except|isn t|wasn t|than|instead of)(?: (?:a|an|the|in|be|from|by))? $/;
const DENIED_EARLIER =
  / (?:(?:cannot|can t|couldn t|unlikely to) be|not (?:considered|called|found|the \w+ of)|(?:many|some|people|often|might) (?:think|assume|guess) it is)(?: the| an?)? $/;
const DENIED_AFTER = /^ (?:(?:is|was) (?:not|wrong|incorrect|a common (?:guess|mistake|misconception))|isn t|wasn t) /;
const MAKES_ANOTHER_NAME = / (?:new|(?:north|south|east|west)(?:ern)?|equatorial|anti|ex|vice) $/;
const OPTIONAL_START = /^(?:the|an?) /i;
const DISBELIEF = / (?:not|don t) (?:think|believe) /;
const GUESSING = / (?:maybe|perhap|possibly|either|candidate are|could be|might be|may be) /;
const SYNONYMS = /\b(?:called|known as|referred to as|(?:type|kind) of)\b|\(or /;
const GRAMMAR =
  / (?:is|was|are|were|has|had|have|it|its|the|a|in|by|for|with|from|on|to|as|became|would|will|can|[a-z]{3,}ed) /;

/**
 * Whether a sentence names `gold` in whole words, without denying it or offering it as one guess of several.
 * A bare phrase does not count, since its other words change the answer: "green tea" does not name "green".
 */
export function mentions(sentence: string, gold: string): boolean {
  const words = wordsOf(sentence);
  if (DISBELIEF.test(words) || (GUESSING.test(words) && / or |candidate/.test(words))) return false;
  const isLabelled = /\S: |\)$|["“]/u.test(sentence);
  const names = (spelling: string): boolean => {
    const wanted = wordsOf(spelling.replace(OPTIONAL_START, ""));
    const at = wanted.trim().length < 2 ? -1 : words.indexOf(wanted);
    if (at < 0) return false;
    const [before, after] = [words.slice(0, at + 1), words.slice(at + wanted.length - 1)];
    const near = before.slice(-30);
    if (DENIED_BEFORE.test(near) || MAKES_ANOTHER_NAME.test(near) || DENIED_AFTER.test(after)) return false;
    if (DENIED_EARLIER.test(before.slice(-40))) return false;
    const rest = before.replace(/^ (?:the|an?) /, " ") + after;
    const isSentence =
      isLabelled ||
      (GRAMMAR.test(rest) && rest.trim() !== "a" && sentence.includes(" ")) ||
      (/^\W?\p{Lu}/u.test(sentence) && rest.split(" ").length > 6);
    return rest.trim() === "" || (isSentence && (SYNONYMS.test(sentence) || !isOneOfTwo(before, after)));
  };
  const plain = gold.replace(/ \([^()]*\)/g, "");
  return (
    names(gold) ||
    plain.split(/,? or /).some(names) ||
    (/ (?:and|&) /.test(plain) &&
      !/ (?:order|sequence|ranking) /.test(words) &&
      plain.split(/,? (?:and|&) |, /).every(names))
  );
}

function isOneOfTwo(before: string, after: string): boolean {
  return /^ or \S+ (?:\S+ )?$/.test(after) || (before.endsWith(" or ") && after === " ");
}

/** Lower-case singular words, with initials run together and a space on each side. */
function wordsOf(text: string): string {
  const plain = withoutAccents(text)
    .replace(/(?<=\b[A-Z])(?:\.\s?|-)(?=[A-Z]\b)/g, "")
    .replace(/(?<=\b[A-Z][a-z]+) [A-Z]\.(?= [A-Z][a-z])/g, "")
    .toLowerCase()
    .replaceAll("&", " and ")
    .replace(/['’]s\b/g, "s");
  const words = plain.match(/\d+(?:[.,]\d+)*|[\p{L}\p{M}]+[+#]*|[<>=]/gu) ?? [];
  return ` ${words.map((word) => word.replace(/(?<=.{3})ies$/, "y").replace(/(?<=.{3})(?:(?<=[ox]|[cs]h)e|(?<!s))s$/, "")).join(" ")} `;
}
