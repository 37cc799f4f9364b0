const OPENING = /^\s*<think>/;
const CLOSING = "</think>";

/**
 * Moves a leading `<think>` block, which some servers leave in the text, to `reasoning`. A block that never closes
 * was cut off, and holds no answer.
 */
export function splitThinking(text: string, reasoning = ""): { text: string; reasoning?: string } {
  const opening = OPENING.exec(text)?.[0];
  // Some chat templates write the opening tag themselves, so that only the closing one arrives, on a line of its own.
  const end = opening ? text.indexOf(CLOSING) : text.search(/^<\/think>$/m);
  if (!opening && (end < 0 || text.includes("<think>"))) return reasoning ? { text, reasoning } : { text };
  const thought = `${reasoning}\n${text.slice(opening?.length, end < 0 ? undefined : end)}`.trim();
  return { text: end < 0 ? "" : text.slice(end + CLOSING.length).trimStart(), ...(thought && { reasoning: thought }) };
}
