import type { ModelRequest } from "../model/model.js";
import { digest } from "../random.js";

/** A sampling seed of 31 bits: different for every call, and the same again in a rerun. */
export function callSeed({ seed, question, callId, sample }: ModelRequest): number {
  return digest(seed, question, callId, sample) >>> 1;
}
