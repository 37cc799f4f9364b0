// Internal: what `tl` needs beyond the main entry. It may change in any release.
export { budgetOn } from "./budget.js";
export { Connection } from "./connection.js";
export { guardStoreOn } from "./guard-store.js";
export { openQueue, startWorker } from "./queue.js";
export { sharedRate } from "./rate-limit.js";
