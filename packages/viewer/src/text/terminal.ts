/** Control characters, and those that reorder the text around them. */
const UNSAFE = String.raw`[\p{Cc}\u202a-\u202e\u2066-\u2069]`;
const UNSAFE_RUNS = new RegExp(`${UNSAFE}+`, "gu");
const UNSAFE_BUT_LAYOUT = new RegExp(String.raw`(?![\t\n])${UNSAFE}`, "gu");

const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text that a terminal shows and does not obey. JSON stays valid, with the same value. */
export function plain(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNSAFE_BUT_LAYOUT, escaped);
}

/** As `plain`, with each run of white space made one space. */
export function oneLine(text: string): string {
  return plain(text.replace(/\s+/g, " ").trim());
}

/** One line that keeps its spacing, with a space in place of whatever a terminal would obey. */
export function printable(text: string): string {
  return text.replace(UNSAFE_RUNS, " ");
}

/** cli-table3's `chars` for a table with no lines. */
export const NO_BORDERS: Readonly<Record<string, string>> = Object.fromEntries(
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle"
    .split(" ")
    .map((part) => [part, ""]),
);
