/** Control characters, and those that reorder the text around them. Tabs and line feeds are harmless. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text that a terminal shows and does not obey. JSON stays valid, with the same value. */
function plain(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNSAFE, escaped);
}

export function oneLine(text: string): string {
  return plain(text.replace(/\s+/g, " ").trim());
}

export function print(text: string): void {
  process.stdout.write(`${plain(text)}\n`);
}

/** For everything that is not the command's product. */
export function say(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}
