// How `tl` and `tl-bench` both show text. `--help` loads this entry point, so it imports no package.
export { pageStart } from "./output/page.js";
export { NO_BORDERS, oneLine, plain, printable } from "./output/terminal.js";
export { count, opening, plural } from "./output/words.js";
