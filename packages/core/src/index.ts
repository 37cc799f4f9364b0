export type {
  JsonSchema,
  Message,
  Model,
  ModelReply,
  ModelRequest,
  Models,
  ModelUsage,
  Price,
  Rates,
} from "./model/model.js";
export { ModelError, type ModelErrorCode, type ModelErrorOptions } from "./model/model-error.js";
export { UsageError } from "./usage-error.js";
