import { findMarkers } from "./markers.js";
import { hasSecondThoughts } from "./prose.js";

const ASKER = "q|question|problem|human|user|问题?|問題?|質問|질문|문제|pregunta|pergunta|domanda|frage|вопрос|задача";
const NEW_TURN = new RegExp(
  [
    String.raw`^[#* ]{0,8}(?:${ASKER})(?: ?\d{1,3})?\*{0,2} ?[:：]`,
    // In any other language, a label of one word before a question.
    String.raw`^[#* ]{0,8}[\p{L}\p{M}]{1,20}\*{0,2} ?[:：][^\n]{1,500}[?？؟]$`,
    String.raw`<\|(?:im_start\|>user|user\|>|start_header_id\|>user)|<start_of_turn>user`,
  ].join("|"),
  "imu",
);
const FINAL = /\bfinal answer\b/i;

/**
 * A model that does not stop may go on to invent another question and answer that too. One that works through smaller
 * questions asks the first of them before it answers any, or calls its last answer final.
 */
export function ownTurn(text: string): string {
  const next = NEW_TURN.exec(text);
  if (!next) return text;
  const [before, after] = [text.slice(0, next.index), text.slice(next.index)];
  const answered = findMarkers(before).length > 0 && findMarkers(after).length > 0;
  const goesOn = hasSecondThoughts(after.split("\n", 1)[0] ?? "") || (FINAL.test(after) && !FINAL.test(before));
  return answered && !goesOn && !/[?？؟]\**\n+\W{0,4}answer/i.test(before) ? before.trimEnd() : text;
}
