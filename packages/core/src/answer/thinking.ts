const TAG = /<(\/?)(?:think|thinking|thought|reasoning|scratchpad)>/gi;

/**
 * Separates a reply from the think blocks in it. `unfinished` is true when the reply ends inside one.
 * A closing tag with no opening one ends a block too, as some chat templates write the opening tag themselves.
 */
export function stripThinking(reply: string): { text: string; thinking?: string; unfinished: boolean } {
  let spoken: string[] = [];
  const thoughts: string[] = [];
  let inside = false;
  let from = 0;
  for (const tag of reply.matchAll(TAG)) {
    const before = reply.slice(from, tag.index);
    const closes = tag[1] === "/";
    if (closes && !inside) {
      thoughts.push(spoken.join(""));
      spoken = [];
    }
    (inside || closes ? thoughts : spoken).push(before);
    inside = !closes;
    from = tag.index + tag[0].length;
  }
  (inside ? thoughts : spoken).push(reply.slice(from));
  const thinking = thoughts
    .map((thought) => thought.trim())
    .filter(Boolean)
    .join("\n\n");
  return { text: spoken.join("").trim(), ...(thinking ? { thinking } : {}), unfinished: inside };
}
