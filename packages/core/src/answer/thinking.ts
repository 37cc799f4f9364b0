import { fencedBlocks } from "./fences.js";

export interface Spoken {
  text: string;
  thinking?: string;
  /** The reply ends inside its thinking. */
  unfinished: boolean;
}

const NAMES = ["think", "thinking", "thought", "reasoning", "scratchpad"];
/** A vendor may put its own name first, as in `<seed:think>`. */
const PREFIX = String.raw`[a-z]{1,16}:`;
const PREFIXED = new RegExp(`(?<=^</?)${PREFIX}`);
const TAGS: [open: string, close: string][] = [
  ...NAMES.map((name): [string, string] => [`<${name}>`, `</${name}>`]),
  ["◁think▷", "◁/think▷"],
  ["[think]", "[/think]"],
  ["<|begin_of_thought|>", "<|end_of_thought|>"],
  ["<|start_thinking|>", "<|end_thinking|>"],
  ["<|channel>thought", "<channel|>"],
];
const CLOSERS = new Map(TAGS);
const anyOf = (tags: string[]): string => tags.map((tag) => tag.replace(/[[\]|]/g, "\\$&")).join("|");
const TAG = new RegExp(`${anyOf(TAGS.flat())}|</?${PREFIX}think(?:ing)?>`, "gi");
const OPENING_TAG = new RegExp(String.raw`\s*(${anyOf([...CLOSERS.keys()])}|<${PREFIX}think(?:ing)?>)`, "iy");
const plainTag = (tag: string): string => tag.toLowerCase().replace(PREFIXED, "");

const HARMONY_HEADER = /(?:<\|start\|>[^<]{0,80})?<\|channel\|>(\w+)((?:[^<]|<\|constrain\|>){0,120})<\|message\|>/g;
const HARMONY_END = /<\|(?:end|return|call)\|>$/;
/** What is left of the channels when a server drops special tokens. */
const BARE_HARMONY = /^analysis(?=[^\sa-z])([^]*?)assistantfinal/;

function spoken(text: string, thoughts: string[], unfinished = false): Spoken {
  const thinking = thoughts
    .map((thought) => thought.trim())
    .filter(Boolean)
    .join("\n\n");
  return { text: text.trim(), ...(thinking ? { thinking } : {}), unfinished };
}

/** OpenAI's harmony format, where a server passes it on unparsed. Everything after the final header is the reply. */
function splitChannels(reply: string): Spoken | undefined {
  const bare = BARE_HARMONY.exec(reply);
  if (bare) return spoken(reply.slice(bare[0].length), [bare[1] ?? ""]);
  const body = (from: number, to?: number): string => reply.slice(from, to).trimEnd().replace(HARMONY_END, "");
  const thoughts: string[] = [];
  let from = 0;
  for (const { 0: header, 1: channel, 2: details = "", index } of reply.matchAll(HARMONY_HEADER)) {
    // A chat template may have written the first header itself.
    const opens = !reply.slice(0, index).trim() || (reply.endsWith("<|end|>", index) && !isQuoted(reply, index));
    if (from === 0 && !opens) return undefined;
    thoughts.push(body(from, index));
    from = index + header.length;
    if (channel === "final" && !details.includes("to=")) return spoken(body(from), thoughts);
  }
  return from === 0 ? undefined : spoken("", [...thoughts, body(from)], true);
}

/** Whether `index` is inside a string or inline code. Neither runs over a line's end, so only its line is read. */
function isQuoted(text: string, index: number): boolean {
  const lineEnd = text.indexOf("\n", index);
  const before = text.slice(text.lastIndexOf("\n", index) + 1, index).replace(/\\./g, "");
  const after = text.slice(index, lineEnd < 0 ? undefined : lineEnd);
  const isOpen = (quote: string): boolean => before.split(quote).length % 2 === 0 && after.includes(quote);
  return isOpen('"') || isOpen("`") || (/[[{,:] ?'[^']*$/.test(before.slice(-400)) && /^[^']*'[,:\]}]/.test(after));
}

/** Where a block closes. Thinking may name its own closing tag, in quotes. */
function closingTag(reply: string, close: string, from: number): RegExpExecArray | undefined {
  let quoted: RegExpExecArray | undefined;
  TAG.lastIndex = from;
  for (let tag; (tag = TAG.exec(reply));) {
    if (plainTag(tag[0]) !== close) continue;
    const before = reply.charAt(tag.index - 1);
    if (!"`\"'".includes(before) || before !== reply.charAt(TAG.lastIndex)) return tag;
    quoted ??= tag;
  }
  return quoted;
}

/** Some chat templates write the opening tag themselves, so the reply's first tag is one that closes. */
function loneClosingTag(reply: string): { start: number; end: number } | undefined {
  TAG.lastIndex = 0;
  const tag = TAG.exec(reply);
  if (!tag || CLOSERS.has(plainTag(tag[0]))) return undefined;
  const [start, end] = [tag.index, tag.index + tag[0].length];
  const around = `${reply.slice(Math.max(0, start - 2), start)}\0${reply.slice(end, end + 2)}`;
  const inSentence = /[\p{L}:,] \0(?: \p{Ll}|[.,;:)]|$)|(["'`])\0\1|\(\0\)/u.test(around);
  const inCode = fencedBlocks(reply).some((block) => block.start <= start && end <= block.end);
  return inSentence || inCode || isQuoted(reply, start) ? undefined : { start, end };
}

/**
 * Separates a model's thinking from its reply, by position: thinking is what comes first. Once the reply has begun, a
 * tag is part of it, so a string, a code block or a sentence that holds one stays whole.
 */
export function stripThinking(reply: string): Spoken {
  const channels = splitChannels(reply);
  if (channels) return channels;
  const lone = loneClosingTag(reply);
  if (lone) return spoken(reply.slice(lone.end), [reply.slice(0, lone.start)]);
  const thoughts: string[] = [];
  let from = 0;
  for (;;) {
    OPENING_TAG.lastIndex = from;
    const opening = OPENING_TAG.exec(reply);
    const close = CLOSERS.get(plainTag(opening?.[1] ?? ""));
    if (!opening || !close) return spoken(reply.slice(from), thoughts);
    const start = from + opening[0].length;
    const end = closingTag(reply, close, start);
    thoughts.push(reply.slice(start, end?.index));
    if (!end) return spoken("", thoughts, true);
    from = end.index + end[0].length;
  }
}

const LATER_BLOCK = /(?<![^\n])<(think|thinking)>(?:[^]*?<\/\1>|([^]*))/gi;

/** For finding a short answer: a value in a think block between a reply's lines is a guess, not a commitment. */
export function withoutLaterThinking(text: string): Spoken {
  let unfinished = false;
  const rest = text.replace(LATER_BLOCK, (_block, _name, unclosed: string | undefined) => {
    unfinished = unclosed !== undefined;
    return "";
  });
  return { text: rest.trim(), unfinished };
}
