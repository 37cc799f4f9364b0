export type { Config, Grader, LoopConfig } from "./file/config.js";
export { loadLoop } from "./load-loop.js";
