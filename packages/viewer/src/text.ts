// Words and terminal-safe text, internal to our packages. `--help` loads this entry point, so it imports no package.
export { pageStart } from "./text/page.js";
export { NO_BORDERS, oneLine, plain, printable } from "./text/terminal.js";
export { count, opening, plural } from "./text/words.js";
