import { closingBracket, leavesBracketOpen } from "./brackets.js";
import { announced, findMarkers, type Marker } from "./markers.js";
import { meaningOf } from "./meaning.js";
import { breaksOff, declines, hasSecondThoughts, isChatter, sentencesOf, withoutEmphasis } from "./prose.js";
import { isValue } from "./reading.js";
import { stripThinking } from "./thinking.js";
import { unwrap } from "./unwrap.js";

/** Reading one marker can take a pass over the reply, so looking at all of them would be quadratic. */
const MARKERS_CONSIDERED = 16;
const PLACEHOLDER = /^(?:<[\w ]*answer[\w ]*>|\[[\w ]*answer[\w ]*\]|\.{3}|…|let me\b.*|let's\b.*)$/i;
const COMMENTARY =
  /^(?:indeed |also |therefore )?(?:correct|right|wrong|incorrect|helpful|clear|consistent|reasonable|based on|not (?:among|one of|in|listed))\b/i;
const RETRACTION =
  /\b(?:wait,? no|no,? wait|that(?:'s| is| was) (?:wrong|incorrect|not right)|I made (?:a mistake|an error)|actually,? (?:it(?:'s| is)|no)\b|correction:)/i;

/**
 * The answer that a reply commits to, without its wrappers but otherwise as written, or undefined when the reply is cut
 * off or declines. `marked` is false when nothing announced the answer and it was taken from the closing sentence.
 */
export function extractAnswer(reply: string): { answer: string; marked: boolean } | undefined {
  const { text: spoken, unfinished } = stripThinking(reply);
  if (unfinished) return undefined;
  const text = spoken.replaceAll("\r\n", "\n");
  const markers = findMarkers(text).slice(-MARKERS_CONSIDERED);
  for (let marker; (marker = markers.pop());) {
    if (isAside(text, marker, markers)) continue;
    const written = announced(text, marker);
    if (written === undefined || (marker.kind === "json" && written.trim() === "")) return undefined;
    const answer = marker.kind === "box" ? withEarlierBoxes(text, marker, markers) : unwrap(written);
    if (answer === "" || PLACEHOLDER.test(answer) || (marker.kind === "phrase" && COMMENTARY.test(answer))) continue;
    if (declines(answer) && !isValue(meaningOf(answer))) return undefined;
    const after = marker.kind === "json" ? "" : text.slice(marker.end + written.length);
    const retraction = RETRACTION.exec(after);
    return retraction
      ? unmarked(after.slice(retraction.index + retraction[0].length).replace(/^[\s.,:!]+/, ""))
      : { answer, marked: true };
  }
  return unmarked(text);
}

/** Whether a marker is only talk that follows a firmer one, as in "This answer is easy to check". */
function isAside(text: string, marker: Marker, earlier: Marker[]): boolean {
  const firm = earlier.findLast(({ kind }) => kind !== "phrase");
  if (!firm || marker.kind === "json") return false;
  const between = text.slice(firm.end, marker.start);
  // The strings of a JSON object may quote markers of their own.
  if (firm.kind === "json") return !between.includes("}") && text.includes("}", marker.end);
  if (marker.kind !== "phrase" || hasSecondThoughts(between)) return false;
  const restates = firm.kind !== "box" && !between.trim().includes("\n") && !between.includes(". ");
  return !restates && !isValue(meaningOf(announced(text, marker) ?? ""));
}

/** `\boxed{2} or \boxed{3}` is one answer, and not 3. */
function withEarlierBoxes(text: string, last: Marker, earlier: Marker[]): string {
  let answer = unwrap(announced(text, last) ?? "");
  let next = last;
  for (const box of earlier.toReversed()) {
    const content = box.kind === "box" ? announced(text, box) : undefined;
    if (content === undefined) break;
    const gap = text.slice(box.end + content.length + 2, next.start).replace(/\\text|\\quad|[\s$\\(){}]|[a-z] ?=/g, "");
    if (!/^(?:,|,?and|,?or)$/.test(gap)) break;
    answer = unwrap(content) + (gap.endsWith("or") ? " or " : ", ") + answer;
    next = box;
  }
  return answer;
}

function unmarked(text: string): { answer: string; marked: false } | undefined {
  const answer = wholeLiteral(text) ?? keySentence(text);
  return answer ? { answer, marked: false } : undefined;
}

/** A reply that is one string, list, object or code block is not split into sentences. */
function wholeLiteral(text: string): string | undefined {
  const inner = unwrap(text);
  const isWhole = /^[[{(]/.test(inner)
    ? closingBracket(inner, 0) === inner.length - 1
    : /^(['"]).*\1$/.test(inner) && inner.indexOf(inner.charAt(0), 1) === inner.length - 1;
  return isWhole || (!/\s/.test(inner) && !leavesBracketOpen(inner)) ? inner : undefined;
}

function keySentence(text: string): string | undefined {
  if (/^(?:```(?:json)?\s{0,8})?\{\s{0,40}"/.test(text) && !/\}\s{0,8}(?:```)?$/.test(text.slice(-20)))
    return undefined;
  const sentences = sentencesOf(text);
  const [opening] = sentences;
  const closing = sentences.findLast((sentence) => !isChatter(sentence)) ?? opening;
  if (!opening || !closing) return undefined;
  // Some replies give the answer first and explain afterwards.
  const answersFirst = sentences.length > 1 && isBare(opening) && !isBare(closing) && !hasSecondThoughts(text);
  if (answersFirst) return unwrap(opening);
  const stopsShort = breaksOff(text) || (!/[.!?]$/.test(text) && leavesBracketOpen(sentences.at(-1) ?? ""));
  if (stopsShort || declines(closing)) return undefined;
  const [bold, ...otherBold] = closing.match(/\*\*[^*]{1,40}\*\*/g) ?? [];
  if (bold && otherBold.length === 0 && isBare(bold) && !/\b(?:not|or|than)\b|n't/.test(closing)) return unwrap(bold);
  return unwrap(withoutEmphasis(closing));
}

function isBare(sentence: string): boolean {
  const meaning = meaningOf(sentence);
  const [first] = meaning;
  return first?.kind === "truth" || (isValue(meaning) && !sentence.includes("=") && sentence.split(" ").length <= 3);
}
