export { calibrate, type CalibrateOptions, type CalibrationReport } from "./calibrate/calibrate-run.js";
export { compare, type Comparison } from "./gate/compare-runs.js";
export type { Limits } from "./gate/judge-change.js";
export { learn, type LearnOptions } from "./learn/learn.js";
export type { LearnReport } from "./learn/report.js";
export type { Report } from "./report/summarize.js";
export { runBench, type BenchOptions, type BenchQuestion, type BenchResult } from "./run/run-bench.js";
export type { TuneReport } from "./tune/report.js";
export { tune, type TuneOptions } from "./tune/tune.js";
