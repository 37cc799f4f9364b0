// A tag in backticks or quotes is being talked about, not used.
const TAG_OR_FENCE =
  /```|(?<![`"'])[<◁](\/?)(?:seed:)?(think|thinking|thought|reasoning|scratchpad)[>▷]|\[(\/?)(think)\]/gi;

/**
 * Separates a reply from its think blocks, leaving code blocks alone. `unfinished` is true when the reply ends inside
 * one. A closing tag with no opening one ends a block too, as some chat templates write the opening tag themselves.
 */
export function stripThinking(reply: string): { text: string; thinking?: string; unfinished: boolean } {
  let spoken: string[] = [];
  const thoughts: string[] = [];
  let open: string | undefined;
  let inCode = false;
  let from = 0;
  let isTopic = false;
  for (const tag of reply.matchAll(TAG_OR_FENCE)) {
    const name = (tag[2] ?? tag[4])?.toLowerCase();
    const closes = (tag[1] ?? tag[3]) === "/";
    if (!name && !open) inCode = !inCode;
    // So is one in the middle of a sentence, with the tag that closes it.
    if (name && !open && (closes ? isTopic : /\w $/.test(reply.slice(Math.max(0, tag.index - 2), tag.index)))) {
      isTopic = !closes;
      continue;
    }
    if (!name || inCode || (open && !(closes && name === open))) continue;
    const before = reply.slice(from, tag.index);
    if (!closes) spoken.push(before);
    else if (open) thoughts.push(before);
    else {
      thoughts.push(spoken.join("") + before);
      spoken = [];
    }
    open = closes ? undefined : name;
    from = tag.index + tag[0].length;
  }
  (open ? thoughts : spoken).push(reply.slice(from));
  const thinking = thoughts
    .map((thought) => thought.trim())
    .filter(Boolean)
    .join("\n\n");
  return { text: spoken.join("").trim(), ...(thinking ? { thinking } : {}), unfinished: open !== undefined };
}
