import { findMarkers } from "./markers.js";
import { hasSecondThoughts } from "./prose.js";

const ASKER = "q|question|problem|human|user|问题?|問題?|質問|질문|문제|pregunta|pergunta|domanda|frage|вопрос|задача";
const NEW_TURN = new RegExp(
  [
    String.raw`^[#* ]{0,8}(?:${ASKER})(?: ?\d{1,3})?\*{0,2} ?[:：]`,
    // In any other language, a label of one word before a question.
    String.raw`^[#* ]{0,8}[\p{L}\p{M}]{1,20}\*{0,2} ?[:：][^\n]{1,500}[?？؟]$`,
  ].join("|"),
  "imu",
);
/** Tried second, since a model may also head its restatement of the real question this way. */
const HEADING = new RegExp(
  String.raw`^[#* ]{0,8}(?:(?:next|new|another) )?(?:${ASKER}|exercise)(?: ?\d{1,3})?\*{0,2} ?(?:[:：]|$)`,
  "imu",
);
/** A chat template's token that ends the model's turn or starts the user's, where a server failed to stop at it. */
const TURN_TOKEN =
  /<[|｜](?:end(?:[_▁]?of[_▁]?(?:text|turn|sentence))?|im_end|eot(?:_id)?|user)[|｜]>|<\|(?:im_start|start_header_id)\|>user|<end_of_turn>|<start_of_turn>user|\[INST\]/i;
const FINAL = /\bfinal answer\b/i;

const bothAnswer = (...parts: string[]): boolean => parts.every((part) => findMarkers(part).length > 0);

function upToTurnToken(text: string): string {
  const token = TURN_TOKEN.exec(text);
  if (!token) return text;
  const [before, after] = [text.slice(0, token.index), text.slice(token.index)];
  return bothAnswer(before, after) ? before.trimEnd() : text;
}

/**
 * A model that does not stop may go on to invent another question and answer that too. One that works through smaller
 * questions asks the first of them before it answers any, or calls its last answer final.
 */
export function ownTurn(reply: string): string {
  const text = upToTurnToken(reply);
  const next = NEW_TURN.exec(text) ?? HEADING.exec(text);
  if (!next) return text;
  const [before, after] = [text.slice(0, next.index), text.slice(next.index)];
  const answered = bothAnswer(before, after);
  const goesOn = hasSecondThoughts(after.split("\n", 1)[0] ?? "") || (FINAL.test(after) && !FINAL.test(before));
  return answered && !goesOn && !/[?？؟]\**\n+\W{0,4}answer/i.test(before) ? before.trimEnd() : text;
}
