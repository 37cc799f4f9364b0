import { isValue, withDetails, type Meaning, type Reader } from "../reading.js";
import { SPELLED } from "./number-words.js";
import { foldText } from "./text.js";

const VERB = /\b(?:is|are|was|were|be|equals|equal to|gives|get|as)\b:? |(?<!\d ): /g;
const SETTING = /^(?:(?:therefore|thus|so|hence),? )?(?:after|in|with|using|from|for|at|on|by|since|given)\b[^,]*, /i;
const CONDITION =
  /(?<=\d.*) (?:if|when|after)\b(?!.* (?:is|are|was)\b)|(?<=\b(?:has|have|are) \w+ [a-z][^:]+): (?!\W*\d)/;
const DOUBT =
  /\b(?:not|no|never|cannot|neither|either|whether|maybe|perhaps|none|unlikely|wrong to|false that|rule out|could also)\b|n't\b|\?$/i;
const BOUND =
  /\b(?:than|least|most|up to|over|under|below|above|root|half|twice|double|multiples?|factors?|power|log|sin|cos|tan|plus|minus|times|except|but|after|before|or|step|point)(?: of)? $|[-+*/^×±<>≤≥≠(\\{] ?$/i;
const GOES_ON = /^(?: \S+)? (?:or|below|BC|and an? (?:half|quarter|third))\b|^ (?:times|plus|minus|over|divided by) \S/;
const NOT_A_UNIT = /^ (?:["'“].*|in|at|on|for|to|of|and|is|are|were|from|with|a|an|per|each|every|more|less|fewer)$/;
const NUMBER = new RegExp(
  String.raw`(?<![\p{L}\d])(?:\d+ \d+/\d|-?\p{Sc}?-?\.?\d|\\frac|\\sqrt)(?:[^\s,]|,(?=\d))*`,
  "gu",
);
const NUMBER_WORD = new RegExp(`\\b${SPELLED}`, "gi");

/**
 * The one value that a sentence states: "The total is 54", "She is left with 19 stamps". It matches the bare value, but
 * not another sentence, which may say it of something else.
 */
export const readStatement: Reader = (text, read) => {
  if (!/\p{L}{2}\S* \S+ /u.test(text)) return undefined;
  if (/\botherwise\b/.test(text)) return undefined;
  const clause = text.replace(SETTING, "").split(CONDITION, 1)[0] ?? text;
  const value = afterVerb(clause, read) ?? onlyNumber(clause, read);
  return value && [{ kind: "text", key: foldText(text) }, ...withDetails(value, { sentence: foldText(text) })];
};

function afterVerb(text: string, read: (part: string) => Meaning): Meaning | undefined {
  const verb = [...text.matchAll(VERB)].at(-1);
  if (!verb) return undefined;
  const subject = text.slice(0, verb.index);
  if (DOUBT.test(subject) || /\b(?:is|are) .* or\b/.test(subject)) return undefined;
  const value = read(text.slice(verb.index + verb[0].length));
  return isValue(value) ? value : undefined;
}

function onlyNumber(text: string, read: (part: string) => Meaning): Meaning | undefined {
  // Working such as "6 × 9 = 54" counts as its result.
  const result = text.replace(/\p{Sc}?\(?\d[\d\s.,+\-*/×x()$%]*= ?/gu, "");
  const digits = [...result.matchAll(NUMBER)];
  const [number, ...others] = digits.length > 0 ? digits : [...result.matchAll(NUMBER_WORD)];
  if (!number || others.length > 0 || DOUBT.test(result)) return undefined;
  const before = result.slice(0, number.index);
  const after = result.slice(number.index + number[0].length);
  // Straight after a capital or a comma, a number is part of a name or a list: "Apollo 13", "Team Red, 31".
  if (!/(?:^| )\p{Ll}[\p{L}']* $|^$/u.test(before) || BOUND.test(before) || GOES_ON.test(after)) return undefined;
  if (before === "" && !/^ (?:\p{Ll}{3}|is\b)/u.test(after)) return undefined;
  const sign = /\bnegative $/.test(before) ? "-" : "";
  const [, word = "", more = ""] =
    /^( [^\s,]+)?( (?:per|an?) \w+| cent\b| \w+(?<=feet|meters|metres|inches))?/.exec(after) ?? [];
  const label = NOT_A_UNIT.test(word) ? "" : word + more;
  const value = read(sign + number[0] + label);
  return isValue(value) ? value : undefined;
}
