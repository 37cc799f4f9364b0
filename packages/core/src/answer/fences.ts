const FENCE = /(?<![^\n])[ \t]{0,8}(`{3,}|~{3,})([^`~\n]*)(?:\n|$)/g;

/** Where the contents of each Markdown code block start and end. One that is never closed runs to the end. */
export function fencedBlocks(text: string): { start: number; end: number }[] {
  const blocks: { start: number; end: number }[] = [];
  let open: { fence: string; start: number } | undefined;
  for (const { 0: line, 1: fence = "", 2: language = "", index } of text.matchAll(FENCE)) {
    if (!open) open = { fence, start: index + line.length };
    else if (fence.startsWith(open.fence) && language.trim() === "") {
      blocks.push({ start: open.start, end: index });
      open = undefined;
    }
  }
  return open ? [...blocks, { start: open.start, end: text.length }] : blocks;
}
