// Internal: what `tl` draws in a terminal. It may change in any release.
export { brief } from "./text/brief.js";
export { traceTree } from "./trace/tree.js";
