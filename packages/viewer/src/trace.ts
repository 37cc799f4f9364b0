// Internal: the trace page in pieces, for files too large for one string. It may change in any release.
export { tracePage } from "./trace/page/page.js";
