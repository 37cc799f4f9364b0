export type { Config, Grader, LoopConfig, ModelSettings, RoleConfig, StrategyConfig } from "./file/config.js";
export { loadLoop } from "./load-loop.js";
