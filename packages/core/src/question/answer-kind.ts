/** `auto` decides from the question's wording and, where that is unclear, from what the model writes. */
export type AnswerKind = "short" | "long" | "auto";

const OPEN_VERBS =
  "explain|describe|design|discuss|compare|contrast|summari[sz]e|outline|draft|compose|write|rewrite|implement|refactor|debug|review|critique|propose|plan|prove|show that|argue|analy[sz]e|translate|suggest|recommend|brainstorm|create|build|generate|tell me about|teach|walk me through|help me";
const POLITE = "(?:(?:please|briefly|now|can you|could you|would you),? )*";
const OPEN_START = new RegExp(
  `^${POLITE}(?:${OPEN_VERBS}|why|how (?:do|does|did|can|could|should|would|to|is|are)|what (?:is|are) the (?:differences?|pros|trade-?offs|advantages|benefits))\\b`,
);
/** How to give the answer, which says nothing of its length: "Write your answer as a fraction." */
const ABOUT_THE_ANSWER = /^(?:write|explain) (?:down )?(?:your|the) (?:final )?(?:answer|reasoning|work|result)/;
const ASKS_FOR_VALUE =
  /\b(?:how (?:many|much|long|old|far|fast|tall|high|often)|what (?:time|day|date|year|number|percent(?:age)?|fraction|colou?r)|calculate|compute|evaluate|simplify|yes or no|true or false|which of the following)\b|^(?:who|whom|when|where|which|solve)\b/;
const CALCULATION = /^(?:what|find|determine|use|make|convert|is|if)\b|\?$|=$/;
const LETTERED_OPTIONS = /(?:^|\s)\(?A[).:]\s?\S[^]{0,2000}?\s\(?B[).:]/;
/** The request is at one end of a long message, not in the material between. */
const EDGE_CHARS = 2000;

function sentencesOf(text: string): string[] {
  const edges = text.length > 2 * EDGE_CHARS ? `${text.slice(0, EDGE_CHARS)}\n${text.slice(-EDGE_CHARS)}` : text;
  return edges
    .toLowerCase()
    .split(/(?<=[.?!:])\s+|\n/)
    .map((sentence) => sentence.replace(/^[\s#>*_-]+/, "").trim())
    .filter((sentence) => sentence && !ABOUT_THE_ANSWER.test(sentence));
}

/** Cutting an essay to a line is worse than the reverse, so only plain requests for a value count as short. */
export function guessAnswerKind(question: string): "short" | "long" | "either" {
  const sentences = sentencesOf(question);
  const open = sentences.some((sentence) => OPEN_START.test(sentence));
  const closed =
    sentences.some((sentence) => ASKS_FOR_VALUE.test(sentence)) || LETTERED_OPTIONS.test(question.slice(-EDGE_CHARS));
  if (open) return closed && !OPEN_START.test(sentences[0] ?? "") ? "either" : "long";
  const numeric = (sentences.join(" ").match(/\d+/g)?.length ?? 0) >= 2;
  return closed || (numeric && sentences.some((sentence) => CALCULATION.test(sentence))) ? "short" : "either";
}

export function looksLong(answer: string): boolean {
  return answer.length > 200 || answer.includes("\n");
}
