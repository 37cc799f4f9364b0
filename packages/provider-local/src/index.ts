export { local, type LocalModel } from "./local.js";
export type { Download, LocalOptions } from "./options.js";
