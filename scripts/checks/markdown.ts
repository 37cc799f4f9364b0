import { readFileSync } from "node:fs";
import GithubSlugger from "github-slugger";
import { marked, type Tokens } from "marked";

export interface Block {
  language: string;
  text: string;
  /** Of its opening fence. */
  line: number;
  /** A block that opens with a comment such as `// src/index.ts` is that file. */
  file?: string;
  /** It is fenced as `sh no-run`, since it needs a key. */
  skipped: boolean;
}

/** The code blocks, link targets and heading anchors of a Markdown file, in order. */
export function readPage(path: string): { blocks: Block[]; links: string[]; anchors: string[] } {
  const page = readFileSync(path, "utf8");
  const blocks: Block[] = [];
  const links: string[] = [];
  const anchors: string[] = [];
  const slugger = new GithubSlugger();
  let offset = 0;
  void marked.walkTokens(marked.lexer(page), (token) => {
    if (token.type === "link" || token.type === "image") links.push((token as Tokens.Link).href);
    if (token.type === "heading") anchors.push(slugger.slug((token as Tokens.Heading).text));
    if (token.type !== "code") return;
    const { lang = "", text, raw } = token as Tokens.Code;
    offset = Math.max(offset, page.indexOf(raw, offset));
    const file = /^(?:\/\/|#) ([\w./-]+\.\w+)\n/.exec(text)?.[1];
    const [language = "", ...marks] = lang.split(" ");
    const line = page.slice(0, offset).split("\n").length;
    blocks.push({ language, text, file, line, skipped: marks.includes("no-run") });
  });
  return { blocks, links, anchors };
}

/** What a reader who follows the page would type: its shell blocks, and a command that saves each named file. */
export function commandsOf(path: string): string[] {
  return readPage(path).blocks.flatMap(({ language, file, text, skipped }) => {
    if (skipped) return [];
    if (file) return `cat > ${file} <<'END'\n${text}\nEND`;
    return language === "sh" ? text : [];
  });
}
