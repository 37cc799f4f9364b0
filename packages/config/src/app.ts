// What `tl` and `tl-bench` share. It is not for other programs, and may change in any release.
export type { StrategyConfig, StrategyRef } from "./file/config.js";
export { readStream, readText } from "./file/text.js";
export { zodSchema } from "./loop/build-options.js";
export { withDefaultCaps } from "./loop/default-caps.js";
export {
  choosesStrategies,
  resolveLoop,
  resolveLoops,
  type ResolvedLoop,
  type ResolveOptions,
} from "./loop/resolve-loop.js";
export { EMBEDDED_LOOP, embeddedModels, type Embedded } from "./models/embedded.js";
export type { ModelId } from "./models/model-id.js";
export type { ResolveModel } from "./models/model-pool.js";
export { addStrategyFlags } from "./strategies/add-strategy-flags.js";
export { loadFactory, specifierOf, STRATEGY_NAMES } from "./strategies/load-factory.js";
export type { Override } from "./strategies/override.js";
