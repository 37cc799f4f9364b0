// What `tl serve` needs. It is not for other programs, and may change in any release.
export { isLoopback } from "./guards.js";
export { listen, type RunningServer } from "./listen.js";
export { describeCalls } from "./calls.js";
