const TAG = /<(\/?)(?:analysis|reflection|internal_thought|cot)>/gi;

/** A marker in the middle of a line is being talked about, as thinking models do with their instructions. */
function endsAtMarker(reply: string, marker: string): string {
  const lines = reply.split("\n");
  const last = lines.findLastIndex((line) => line.trimStart().startsWith(marker) || line.trimEnd().endsWith(marker));
  if (last < 0) return reply;
  const before = [...lines.slice(0, last), lines[last]?.split(marker)[0]].join("\n");
  return before.trim() ? before : reply.replace(marker, "");
}

function endsAtClosingTag(reply: string): string {
  const closing = [...reply.matchAll(TAG)].findLast(([, slash]) => slash);
  return reply.slice(0, closing?.index).replace(TAG, "");
}

/** The reasoner's working, without what it wrote after closing it. Core has already unwrapped think blocks. */
export function notesIn(reply: string, marker: string): string {
  return endsAtClosingTag(endsAtMarker(reply, marker)).trim();
}
