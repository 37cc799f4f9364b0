import type { FieldEvidence } from "../adjudicator/fields.js";
import type { Calibration } from "../trace/spec.js";
import { probability } from "./logistic.js";

/** Stored weights go by these names, so changing what one means takes a new version. */
export const FIELD_FEATURES = {
  share: ({ share }) => share,
  unanimous: ({ share }) => Number(share === 1),
  runnerUp: ({ runnerUp }) => runnerUp,
  inPlace: ({ inPlace }) => inPlace,
  likeness: ({ likeness }) => likeness,
  logCharacters: ({ characters }) => Math.log(characters),
  logSamples: ({ samples }) => Math.log(samples),
} satisfies Record<string, (evidence: FieldEvidence) => number>;

export function fieldFeatures(evidence: FieldEvidence): Record<string, number> {
  return Object.fromEntries(Object.entries(FIELD_FEATURES).map(([name, read]) => [name, read(evidence)]));
}

/** The probability that a field with this evidence is right. */
export function fittedFieldConfidence(fit: NonNullable<Calibration["fields"]>, evidence: FieldEvidence): number {
  return probability(fit, fieldFeatures(evidence));
}
