// Internal: what `tl` needs beyond the main entry. It may change in any release.
export { connect, type Shared } from "./shared.js";
