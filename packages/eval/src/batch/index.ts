// Internal: what `tl batch` and `tl worker` need. It may change in any release.
export { estimateBatch, type BatchEstimate } from "./estimate.js";
export { jobHandler, throughQueue } from "./jobs.js";
export { runBatch, type BatchEnd, type BatchOptions, type BatchProgress } from "./run-batch.js";
