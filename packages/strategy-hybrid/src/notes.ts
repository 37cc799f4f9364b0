const TAG = /<(\/?)(?:analysis|reflection|internal_thought|cot)>/gi;

/** Inside a sentence the marker is only being talked about, as thinking models do with their instructions. */
function closesNotes(line: string, marker: string): boolean {
  const at = line.indexOf(marker);
  if (at < 0) return false;
  const lead = line.slice(0, at).replace(/[\s*_#`]/g, "");
  return lead === "" || (/[.!?]$/.test(lead) && !/\p{L}/u.test(line.slice(at + marker.length)));
}

function endsAtMarker(reply: string, marker: string): string {
  const lines = reply.split("\n");
  const last = lines.findLastIndex((line) => closesNotes(line, marker));
  if (last < 0) return reply;
  const [lead = ""] = lines[last]?.split(marker) ?? [];
  const before = [...lines.slice(0, last), /[.!?]/.test(lead) ? lead : ""].join("\n");
  return before.trim() ? before : reply.replace(marker, "");
}

/** A tag closes the notes only if one opened them. Further in, it marks an aside, and the working goes on after it. */
function endsAtClosingTag(reply: string): string {
  const tags = [...reply.matchAll(TAG)];
  const closing = tags[0]?.index === 0 ? tags.findLast(([, slash]) => slash) : undefined;
  return reply.slice(0, closing?.index).replace(TAG, "");
}

/** The reasoner's working, without what it wrote after closing it. Core has already unwrapped think blocks. */
export function notesIn(reply: string, marker: string): string {
  return endsAtClosingTag(endsAtMarker(reply, marker).trim()).trim();
}
