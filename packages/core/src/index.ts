export type { Adjudication } from "./adjudicator/adjudicate.js";
export type { RubricScore } from "./adjudicator/critic.js";
export type { Verify } from "./adjudicator/verifier.js";
export { extractAnswer, game24, gradeReply, sameAnswer } from "./answer/index.js";
export type { Caps } from "./budget/caps.js";
export { createBudget, type Budget } from "./budget/shared.js";
export type { CallUsage, Usage } from "./budget/usage.js";
export { evidenceFeatures, fittedConfidence, type Calibration } from "./calibrator/calibration.js";
export type { Evidence } from "./calibrator/evidence.js";
export type { Failure, FailureCode } from "./call/call-error.js";
export type { RetryOptions } from "./call/send.js";
export { createLoop, type Loop } from "./loop/loop.js";
export type { CriticOptions, LoopOptions, LoopSpec, QuestionOptions, SolveOptions, Stage } from "./loop/options.js";
export type { Candidate, Result } from "./loop/result.js";
export { limit } from "./model/limit.js";
export { ModelError, type ModelErrorCode, type ModelErrorOptions } from "./model/model-error.js";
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
export type { AnswerKind } from "./question/answer-kind.js";
export { field, type AnswerForm, type Field, type Fields, type Reply, type ReplyShape } from "./reply/field.js";
export type { AskOptions, Context, Limits, Thought } from "./strategy/context.js";
export { defineStrategy, strategyOption } from "./strategy/define.js";
export type { Draft, Sample, Tally, Verdict } from "./strategy/draft.js";
export { withFallback } from "./strategy/fallback.js";
export type {
  RoleSettings,
  Sampling,
  Strategy,
  StrategyDefinition,
  StrategyFactory,
  StrategySettings,
  StrategySpec,
} from "./strategy/strategy.js";
export type { EventOf, TraceEvent } from "./trace/events.js";
export { readTraces } from "./trace/read-traces.js";
export type { Trace } from "./trace/trace.js";
export { UsageError } from "./usage-error.js";
