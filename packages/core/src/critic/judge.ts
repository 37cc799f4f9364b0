import type { Draft, Verdict } from "../question/draft.js";
import type { Judge } from "../runtime/scope.js";
import { tally } from "./tally.js";
import type { Verifier } from "./verifier.js";

/** The judging that strategies can ask for, in one solve. */
export function createJudge(verifier: Verifier | undefined): Judge {
  const verdicts = new WeakMap<Draft, Verdict>();
  return {
    hasVerifier: verifier !== undefined,
    tally,
    /** Goes through the trace, so that a replay gets the same verdict. */
    async verify(scope, draft) {
      if (draft.turn?.problem) return { pass: false, invalid: true, error: draft.turn.problem };
      if (!verifier || verdicts.has(draft)) return verdicts.get(draft);
      const { answer, ...verdict } = await scope.solve.effects.observe(scope, "verify", async () => ({
        answer: draft.answer,
        ...(await scope.stop.guard(() => verifier.check(draft)).catch(() => verifier.verdictSoFar(draft))),
      }));
      verdicts.set(draft, verdict);
      return verdict;
    },
  };
}
