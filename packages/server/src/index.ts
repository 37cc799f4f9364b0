export { createHandler } from "./handler.js";
export type { Handler, HandlerOptions, RequestReport } from "./options.js";
