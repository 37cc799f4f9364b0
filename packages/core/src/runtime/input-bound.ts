import type { Message, Model } from "../model/model.js";

const TEMPLATE_TOKENS = 128;
const TOKENS_PER_MESSAGE = 8;

function utf8Bytes(text: string): number {
  if (!/[\u0080-\uffff]/.test(text)) return text.length;
  let bytes = text.length;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit >= 0x80) bytes += unit < 0x800 ? 1 : 2;
  }
  return bytes;
}

/** No byte-level tokenizer makes more tokens than bytes. The first `skipChars` characters are left out. */
export function byteBound(model: Model, messages: readonly Message[], extra: string, skipChars = 0): number {
  let tokens = (model.inputOverheadTokens ?? TEMPLATE_TOKENS) + utf8Bytes(extra);
  for (const { content } of messages) {
    tokens += TOKENS_PER_MESSAGE + utf8Bytes(skipChars > 0 ? content.slice(skipChars) : content);
    skipChars -= content.length;
  }
  return tokens;
}
